import type { CheckSettings } from "../common/check-settings.ts";

export const checkSettings: CheckSettings[] = [
  {
    files: /\.(\w+proj|props)$/,
    keys: /\.(IsTestProject|TreatWarningsAsErrors|NoWarn|VSTestTestCaseFilter|RunSettingsFilePath|Compile\.Remove)$/,
  },
  { files: /\.runsettings$/, isRunner: true },
];
