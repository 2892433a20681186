export const SETTING_LIMITS = {};
