name: Tests

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    name: Lint, types and every test
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
          fetch-depth: 0 # tests run the released version
      # scripts/test obtains Mosquitto and its other tools with it.
      - uses: mamba-org/setup-micromamba@v2
      # It would install these itself, but only as root.
      - run: sudo apt-get update && sudo apt-get install --yes webkit2gtk-driver xvfb libdbus-glib-1-2
      - run: scripts/test

  compose:
    name: A turn under Docker Compose
    runs-on: ubuntu-latest
    timeout-minutes: 15
    defaults:
      run:
        working-directory: deploy
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: Make passwords
        run: for user in BOARD BRIDGE HOMEASSISTANT; do echo "${user}_PASSWORD=$(openssl rand -hex 12)"; done > .env
      - name: Start, and wait for the health check
        run: docker compose up --build --wait
      - name: Play a turn as Home Assistant's user
        run: |
          password=$(sed -n 's/^HOMEASSISTANT_PASSWORD=//p' .env)
          for command in '{"action": "start", "players": ["Ada"], "handover": null}' begin succeed; do
            docker compose exec -T mosquitto mosquitto_rr -u homeassistant -P "$password" -W 10 \
              -t operation/default/command -e operation/default/reply -m "$command" | jq --exit-status --null-input 'input.ok'
          done
      - if: always()
        run: docker compose logs
