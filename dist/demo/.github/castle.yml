# Every key is optional. The test command is found in package.json.
gates:
  lsp: false # this project installs no language server
models:
  openai/scripted: { price: { input: 0, output: 0 } } # the demo's scripted replies cost nothing
