import type { CheckSettings } from "../common/check-settings.ts";

const SHARED = /(^|\/)(pyproject\.toml|setup\.cfg|tox\.ini)$/;

export const checkSettings: CheckSettings[] = [
  { files: /(^|\/)(\.?pytest\.(ini|toml)|\.coveragerc|noxfile\.py)$/, isRunner: true },
  { files: SHARED, keys: /^(tool[.:])?(pytest|coverage)\b|^testenv.*\.commands$/, isRunner: true },
  { files: SHARED, keys: /^(tool\.)?(ruff|mypy|pyright|ty|flake8|pylint)\b/ },
  { files: /(^|\/)(\.?ruff\.toml|\.?mypy\.ini|\.flake8|\.?pylintrc|pyrightconfig\.json)$/ },
];
