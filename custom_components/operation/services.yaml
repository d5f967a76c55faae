start:
  fields:
    device_id: &table
      selector:
        device:
          integration: operation
    players:
      required: true
      example: '["Ada", "Ben"]'
      selector:
        text:
          multiple: true
    little_ones:
      example: '["Ada"]'
      selector:
        text:
          multiple: true
    mode:
      selector:
        select:
          translation_key: mode
          options: [classic, team, pick, practice, flawless, dash]
    difficulty:
      selector:
        select:
          translation_key: difficulty
          options: [easy, normal, hard]
    time_limit:
      selector:
        number:
          min: 0
          max: 3600
          unit_of_measurement: s
          mode: box
    even_match:
      selector:
        boolean:
    robot:
      selector:
        select:
          translation_key: difficulty
          options: [easy, normal, hard]
    more_options:
      collapsed: true
      fields:
        edition:
          selector:
            select:
              translation_key: edition
              custom_value: true
              options: [classic, classic_brain_freeze, patient_dragon, patient_alien, patient_penguin]
        ailments:
          selector:
            select:
              translation_key: ailment
              custom_value: true
              multiple: true
              options: &ailments
                - adams_apple
                - broken_heart
                - wrenched_ankle
                - butterflies
                - water_on_the_knee
                - spare_ribs
                - funny_bone
                - charley_horse
                - writers_cramp
                - ankle_bone
                - wish_bone
                - bread_basket
                - brain_freeze
                - dragon_pepper
                - dragon_frog
                - dragon_marshmallow
                - dragon_sock
                - dragon_wind
                - dragon_helmet
                - dragon_crown
                - dragon_chest
                - alien_star
                - alien_jelly
                - alien_cheese
                - alien_eye
                - alien_planet
                - alien_rocket
                - alien_cow
                - alien_saucer
                - penguin_ice
                - penguin_fish
                - penguin_mitten
                - penguin_duck
                - penguin_snowman
                - penguin_crab
                - penguin_clock
                - penguin_anchor
        patient:
          selector:
            select:
              translation_key: patient
              options: [bear, dragon, alien, penguin]
        played_on:
          selector:
            select:
              translation_key: played_on
              options: [toy, screen]
        first: &seat
          selector:
            number:
              min: 1
              max: 6
              mode: box
        handover:
          selector:
            number:
              min: 0
              max: 60
              step: 0.5
              unit_of_measurement: s
              mode: box
        settle:
          selector:
            number:
              min: 0
              max: 10
              step: 0.1
              unit_of_measurement: s
        seed: &whole_number
          selector:
            number:
              min: 0
              mode: box

begin: &about_an_attempt
  fields:
    device_id: *table
    attempt: *whole_number

hold:
  fields:
    device_id: *table
    seconds:
      required: true
      selector:
        number:
          min: 0.5
          max: 60
          step: 0.5
          unit_of_measurement: s
    from_now: &yes_or_no
      selector:
        boolean:
    attempt: *whole_number

touch: *about_an_attempt

succeed: &about_a_piece
  fields:
    device_id: *table
    ailment:
      selector: &ailment
        select:
          translation_key: ailment
          custom_value: true
          options: *ailments
    attempt: *whole_number

buzz: *about_a_piece

fail: *about_an_attempt

choose:
  fields:
    device_id: *table
    ailment:
      required: true
      selector: *ailment
    attempt: *whole_number

pieces_in: &about_the_table
  fields:
    device_id: *table

skip: *about_an_attempt

retire:
  fields:
    device_id: *table
    ailment:
      required: true
      selector: *ailment

undo: *about_an_attempt

pause: *about_the_table

resume: *about_the_table

finish: *about_the_table

abort: *about_the_table

rematch: *about_the_table

join: &about_a_player
  fields:
    device_id: *table
    name: &name
      required: true
      example: Ada
      selector:
        text:
    little_one: *yes_or_no
    forgiven_touches:
      selector:
        number:
          min: 0
          max: 9
    width:
      selector:
        number:
          min: 70
          max: 200
          step: 10
          unit_of_measurement: "%"
    time_limit:
      selector:
        select:
          translation_key: own_time_limit
          custom_value: true
          options: [game, none]
    spoken_name:
      example: Ay-dah
      selector:
        text:

leave:
  fields:
    device_id: *table
    name:
      example: Ada
      selector:
        text:
    seat: *seat

set_player: *about_a_player

rename_player:
  fields:
    device_id: *table
    name: *name
    new_name: *name

forget_player:
  fields:
    device_id: *table
    name: *name

merge_players:
  fields:
    device_id: *table
    name: *name
    into: *name

get_records: *about_the_table

party_start:
  fields:
    device_id: *table
    name:
      required: true
      selector:
        text:
    seconds:
      selector:
        number:
          min: 10
          max: 600
          unit_of_measurement: s
          mode: box
    plays_on:
      selector:
        select:
          translation_key: played_on
          options: [toy, screen]
    approve_names:
      selector:
        boolean:
    edition:
      selector:
        select:
          translation_key: edition
          custom_value: true
          options: [classic, classic_brain_freeze, patient_dragon, patient_alien, patient_penguin]
    ailments:
      example: '["wish_bone", "spare_ribs"]'
      selector:
        text:
          multiple: true

party_set:
  fields:
    device_id: *table
    name:
      selector:
        text:
    plays_on:
      selector:
        select:
          translation_key: played_on
          options: [toy, screen]
    approve_names:
      selector:
        boolean:

party_add:
  fields:
    device_id: *table
    name:
      required: true
      selector:
        text:
    little_one:
      selector:
        boolean:
    plays_on:
      selector:
        select:
          translation_key: played_on
          options: [toy, screen]

party_edit:
  fields:
    device_id: *table
    guest:
      required: true
      selector:
        text:
    name:
      selector:
        text:
    little_one:
      selector:
        boolean:
    plays_on:
      selector:
        select:
          translation_key: played_on
          options: [toy, screen]

party_approve:
  fields:
    device_id: *table
    guest:
      required: true
      selector:
        text:

party_next:
  fields:
    device_id: *table
    guest:
      selector:
        text:

party_skip:
  fields:
    device_id: *table
    requeue:
      selector:
        boolean:

party_requeue:
  fields:
    device_id: *table
    guest:
      required: true
      selector:
        text:

party_remove:
  fields:
    device_id: *table
    guest:
      required: true
      selector:
        text:

party_undo:
  fields:
    device_id: *table

party_knockout:
  fields:
    device_id: *table
    size:
      selector:
        number:
          min: 2
          max: 32
          mode: box

party_end:
  fields:
    device_id: *table

party_erase:
  fields:
    device_id: *table

cast_big_screen:
  fields:
    device_id: *table
    entity_id:
      required: true
      selector:
        entity:
          integration: cast
          domain: media_player

get_party:
  fields:
    device_id: *table
