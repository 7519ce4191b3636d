/** Top-level config keys that steer the pull request flow. */
export const pullRequestSettings = {};
