import type { CheckSettings } from "../common/check-settings.ts";

export const checkSettings: CheckSettings[] = [{ files: /(^|\/)(\.golangci\.\w+|staticcheck\.conf)$/ }];
