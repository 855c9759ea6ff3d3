import type { Config } from "../config/schema.ts";

export interface ChosenModel {
  name: string;
  priced: boolean;
}

export declare function chooseModel(
  name: string | undefined,
  providers: Config["providers"],
  env: NodeJS.ProcessEnv,
): Promise<ChosenModel>;
