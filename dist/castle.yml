# `castle init` writes this as .github/workflows/castle.yml, with your toolchain. By hand, fill in the `uses:` lines.
name: Castle
# Castle finds its runs by this name.
run-name: >-
  ${{ github.event_name == 'workflow_dispatch'
  && format('Castle #{0} · {1} · {2}', inputs.issue, inputs.stage || inputs.command, inputs.request || 'manual')
  || github.event_name == 'schedule' && 'Castle sweep'
  || format('Castle routes {0} on #{1}', github.event_name, github.event.issue.number || github.event.pull_request.number) }}

on:
  workflow_dispatch:
    inputs:
      issue:
        description: Issue or pull request number (0 for doctor)
        type: number
        required: true
      command:
        description: What to do, as after /castle in a comment (run, retry, stop, approve, draft, check, review, budget 20), or doctor
        default: run
      stage:
        description: Stage to start at (research, architecture, test-design, implementation, audit)
      request:
        description: Set by Castle; leave empty
      requester:
        description: Set by Castle; leave empty
  # The rest stands in for the App. Once the variable CASTLE_APP_URL is set, it starts no runner.
  issue_comment: { types: [created, edited] }
  issues: { types: [labeled, closed] }
  pull_request: { types: [closed] } # for the config's `review`, add opened, reopened, ready_for_review, synchronize
  pull_request_review: { types: [submitted, edited] }
  pull_request_review_comment: { types: [created, edited] }
  schedule:
    - cron: "7 * * * *" # every hour; each sweep bills a minute in a private repository

permissions: {}

jobs:
  stage:
    name: Stage
    if: github.event_name == 'workflow_dispatch'
    runs-on: ubuntu-24.04
    timeout-minutes: 120
    concurrency:
      group: castle-${{ inputs.issue }}
      queue: max
    cache-mode: none
    # GitHub creates it. Keep the keys there and limit it to the default branch, so no other branch can read them.
    environment: { name: castle, deployment: false }
    permissions:
      actions: write # dispatch the next stage
      checks: read # the pull request's CI
      contents: write # the record and the branch
      id-token: write # ask the App for a token
      issues: write # comments
      pull-requests: write # the pull request
      statuses: read # CI outside Actions
    steps:
      # No checkout: Castle fetches the repository itself and runs its code only in a sandbox.
      - uses: your-org/castle@0000000000000000000000000000000000000000 # your copy of Castle, at a commit
        with:
          app-url: ${{ vars.CASTLE_APP_URL }}
          github-token: ${{ secrets.CASTLE_TOKEN || github.token }}
        env:
          ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }}
          ANTHROPIC_BASE_URL: ${{ vars.ANTHROPIC_BASE_URL }}
          OPENAI_API_KEY: ${{ secrets.OPENAI_API_KEY }}
          OPENAI_BASE_URL: ${{ vars.OPENAI_BASE_URL }}

  # Turns an event into a run of the stage job. A review runs the pull request's own copy of this file, so this job
  # gets no secret. The condition only saves minutes: Castle checks again who asked, and for what.
  route:
    name: Route
    if: >-
      !vars.CASTLE_APP_URL
      && (!github.event.pull_request || github.event.pull_request.head.repo.full_name == github.repository)
      && ((github.event.action == 'closed' || github.event.review.state == 'changes_requested' && github.event.action == 'submitted')
        && (contains(github.event.pull_request.body, '<!-- castle:issue') || contains(github.event.pull_request.head.ref, 'castle'))
        || github.event.action == 'closed'
        && (github.event.issue.issue_dependencies_summary.total_blocking
          || contains(github.event.issue.labels.*.name, 'castle:needs-input')
          || contains(github.event.pull_request.labels.*.name, 'castle:needs-input'))
        || github.event_name == 'pull_request' && github.event.action != 'closed'
        && !github.event.pull_request.draft && !contains(github.event.pull_request.body, '<!-- castle:issue')
        || github.event.label.name == 'castle'
        || startsWith(github.event.comment.body, '/castle') || startsWith(github.event.comment.body, '@castle')
        || github.event.sender.type != 'Bot' && !startsWith(github.event.comment.body || github.event.review.body, '<!-- castle:')
        && (contains(github.event.comment.body || github.event.review.body, '/castle')
          || contains(github.event.comment.body || github.event.review.body, '@castle')
          || contains(github.event.comment.body || github.event.review.body, '?')
          && (contains(github.event.issue.body || github.event.pull_request.body, '<!-- castle:issue')
            || contains(join(github.event.issue.labels.*.name), 'castle:'))
          || github.event.action == 'created' && contains(github.event.issue.labels.*.name, 'castle:needs-input')))
    runs-on: ubuntu-slim
    timeout-minutes: 10
    cache-mode: none
    permissions:
      actions: write # dispatch the stage job
      contents: read # the config and the record
      issues: write # replies
      pull-requests: write # replies on the pull request
    steps:
      - uses: your-org/castle@0000000000000000000000000000000000000000 # your copy of Castle, at a commit

  # Finds what no event tells a workflow: card moves, checks, conflicts, dead runs and issues that waited.
  sweep:
    name: Sweep
    if: github.event_name == 'schedule' && !vars.CASTLE_APP_URL
    runs-on: ubuntu-slim
    timeout-minutes: 10
    concurrency: castle-sweep
    cache-mode: none
    environment: { name: castle, deployment: false }
    permissions:
      actions: write # dispatch the stage job
      checks: read # the pull requests' CI
      contents: read # the config and the records
      issues: write # say when a run cannot start
      pull-requests: read # merges, conflicts and reviews
      statuses: read # CI outside Actions
    steps:
      - uses: your-org/castle@0000000000000000000000000000000000000000 # your copy of Castle, at a commit
        with:
          github-token: ${{ secrets.CASTLE_TOKEN || github.token }}
