traces:
  redact: ./redact.js
  retention_days: 30
