export const CODE_LIMITS = {};
