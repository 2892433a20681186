export const COMMAND_LIMITS = {};
