export const TARGET_LIMITS = {};
