name: agent-lint
description: Finds what a change makes coding agents read, run and allow, and fails if it is dangerous. Runs nothing.
branding:
  icon: shield
  color: gray-dark

inputs:
  path:
    description: The folder or file to check, relative to the workspace. Give several on separate lines.
    default: .
  policy:
    description: permissive, warn-only, strict or paranoid. By default the config's policy, or strict.
  fail-on:
    description: The level that fails the step (error, warning, note or never), in place of the policy's.
  config:
    description: A config to obey in place of .agent-lint.yml. One that git tracks is read from the base.
  trust-head:
    description: Obey the config, lock and suppression comments of the change itself, and not those of its base.
    default: "false"
  accept-label:
    description: Let a maintainer accept one commit of a pull request with the label accepted:COMMIT. Its findings are then reported and do not fail.
    default: "false"
  base:
    description: The branch, tag or commit to compare with, or none to check everything. By default the event's base.
  sarif-file:
    description: Where to write the SARIF report, relative to the workspace.
    default: agent-lint.sarif
  review:
    description: The URL of an endpoint whose model also reads the agent files. Its key goes in the variable AGENT_LINT_REVIEW_KEY.
  review-model:
    description: The model to ask.
  review-api:
    description: The endpoint's protocol, openai (the default) or anthropic.
  review-command:
    description: In place of review, a command that takes the prompt on standard input and answers on standard output.
  review-dry-run:
    description: Print what the review would send, and send nothing.
    default: "false"
  review-budget:
    description: The most tokens that the review may use.
  review-timeout:
    description: The seconds to wait for one answer.
  review-jobs:
    description: How many requests run at once.

outputs:
  passed:
    description: true if nothing reached the failing level and no review was left unfinished, and false otherwise.
  errors:
    description: The number of errors.
  warnings:
    description: The number of warnings.
  notes:
    description: The number of notes.
  sarif-file:
    description: The absolute path of the SARIF report. Empty if the check could not run.

runs:
  using: node24
  main: dist/action.js
