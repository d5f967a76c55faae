# Our own assessment. Home Assistant awards a tier only to its built-in integrations.
rules:
  # Bronze
  action-setup: done
  appropriate-polling:
    status: exempt
    comment: The bridge pushes every change.
  brands:
    status: done
    comment: The icon ships in brand/, as it does for custom integrations.
  common-modules:
    status: done
    comment: Base entities are in entity.py. Nothing is polled, so table.py stands for a coordinator.
  config-flow-test-coverage: done
  config-flow: done
  dependency-transparency:
    status: done
    comment: >-
      The one requirement is pydantic. The bridge's core is a generated copy in _bridge/, whose
      source is in the same repository.
  docs-actions: done
  docs-conditions: done
  docs-high-level-description: done
  docs-installation-instructions: done
  docs-removal-instructions: done
  docs-triggers: done
  entity-event-setup: done
  entity-unique-id: done
  has-entity-name: done
  runtime-data: done
  test-before-configure:
    status: done
    comment: A separate bridge must have announced its table, and a built-in table's name must be free.
  test-before-setup:
    status: done
    comment: >-
      Set-up is retried until the table's file opens, or MQTT is available. It does not wait for
      a separate bridge, because the game screen and the connectivity sensor are what tell the user that it is down.
  unique-config-entry: done

  # Silver
  action-exceptions: done
  config-entry-unloading: done
  docs-configuration-parameters: done
  docs-installation-parameters: done
  entity-unavailable: done
  integration-owner:
    status: exempt
    comment: >-
      The repository is not published, so there is no GitHub name to give.
      Whoever publishes it adds theirs to the manifest's codeowners.
  log-when-unavailable: done
  parallel-updates: done
  reauthentication-flow:
    status: exempt
    comment: The MQTT integration holds the only credentials, and asks for new ones itself.
  test-coverage: done

  # Gold
  devices: done
  diagnostics: done
  discovery: done
  discovery-update-info:
    status: exempt
    comment: A table has no network address. Its topic is its identity.
  docs-data-update: done
  docs-examples: done
  docs-known-limitations: done
  docs-supported-devices: done
  docs-supported-functions: done
  docs-troubleshooting: done
  docs-use-cases: done
  dynamic-devices:
    status: exempt
    comment: An entry is one device. Its cavity and player sensors do appear by themselves.
  entity-category: done
  entity-device-class: done
  entity-disabled-by-default: done
  entity-translations: done
  exception-translations: done
  icon-translations: done
  reconfiguration-flow: done
  repair-issues: done
  stale-devices:
    status: exempt
    comment: An entry is one device, which goes with it.

  # Platinum
  async-dependency:
    status: done
    comment: A built-in table's SQLite work runs on its own thread. MQTT goes through its integration.
  inject-websession:
    status: exempt
    comment: It makes no HTTP requests.
  strict-typing: done
