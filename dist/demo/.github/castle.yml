# Every key is optional. The test command is found in package.json.
gates:
  lsp: false # this project installs no language server
