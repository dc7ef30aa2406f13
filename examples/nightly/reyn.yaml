models:
  main: { model: gpt-5, base_url: "https://api.openai.com/v1", api_key_env: OPENAI_API_KEY }

cron:
  jobs:
    - name: nightly
      schedule: "0 3 * * *"
      skill: skill_improver
      input: { target: triage, on_propose: auto, budget: 600 }
