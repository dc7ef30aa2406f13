#!/bin/sh
# Runs the job named nightly, and commits what it changed, with its report as the message.
set -eu

report=$(reyn cron run --now nightly)

# The gate counts its tries in a file beside the cases. That file is committed even on a night
# with no gain, or a fresh checkout could try the same holdout until it passed by luck.
git add reyn
if git diff --cached --quiet -- reyn; then
  echo "Nothing to commit."
  exit 0
fi

if git diff --cached --quiet -- reyn ':(exclude)*.gate.json'; then
  subject="Count a try of the holdout"
else
  subject="Apply a proven improvement"
fi
printf '%s\n\n%s\n' "$subject" "$report" | git commit --file - -- reyn
