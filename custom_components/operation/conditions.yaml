.table: &table
  target: &target
    entity:
      integration: operation
      domain: event

is_under_way: *table
is_paused: *table
can_undo: *table
is_phase:
  target: *target
  fields:
    phase:
      required: true
      selector:
        select:
          translation_key: phase
          multiple: true
          options: [idle, setup, ready, operating, settling, replace, finished]
is_mode:
  target: *target
  fields:
    mode:
      required: true
      selector:
        select:
          translation_key: mode
          multiple: true
          options: [classic, team, pick, practice, flawless, dash]
is_turn:
  target: *target
  fields:
    player:
      required: true
      selector:
        text:
          multiple: true
