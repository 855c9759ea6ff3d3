import type { CheckSettings } from "../check-settings.ts";

export const checkSettings: CheckSettings[] = [{ files: /(^|\/)(\.golangci\.\w+|staticcheck\.conf)$/ }];
