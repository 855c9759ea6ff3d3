import type { Conventions } from "../common/conventions.ts";

export const conventions: Conventions = {
  name: "python",
  sources: /\.py$/,
  notRun: /(^|\/)setup\.py$/,
  testPaths: /(^|\/)(test_[^/]*|[^/]*_tests?|tests?|conftest)\.py$/,
  collected: /(^|\/)(test_[^/]*|[^/_.][^/]*_test|tests?)\.py$/,
  manifests:
    /(^|\/)(pyproject\.toml|setup\.(py|cfg)|(tox|\.?mypy)\.ini|\.pre-commit-config\.yaml|[^/]*requirements[^/]*\.txt|requirements\/[^/]+\.txt)$/,
  lockFiles: { "uv.lock": "uv lock", "poetry.lock": "poetry lock" },
  managerSettings: /(^|\/)(pip\.conf|uv\.toml|poetry\.toml)$/i,
  registries: ["pypi.org", "files.pythonhosted.org"],
  stores: [".cache/pip", ".cache/uv"],
  packageFolders: [".venv"],
  programFolders: [".venv/bin"],
  programs: ["python", "python3", "pip", "pip3", "uv", "uvx", "poetry", "pyright-langserver"],
  homes: { PYENV_ROOT: ".pyenv" },
  installFolders: [".local/share/uv/python"],
};
