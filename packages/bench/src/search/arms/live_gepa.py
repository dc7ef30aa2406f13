"""GEPA with its defaults: 600 calls, 40 validation rows, its cache on, the right answer as feedback."""

import contextlib
import json
import sys
import urllib.request

import gepa
from gepa.adapters.default_adapter.default_adapter import EvaluationResult

job = json.loads(sys.stdin.readline())


def chat(url, **body):
    request = urllib.request.Request(f"{url}/chat/completions", json.dumps(body).encode())
    with urllib.request.urlopen(request) as response:
        return json.load(response)["choices"][0]["message"]["content"]


def run(messages):
    shape = {"type": "json_schema", "json_schema": {"name": "answer", "schema": job["schema"]}}
    return chat(job["url"], messages=messages, response_format=shape, max_tokens=job["maxTokens"])


def reflect(prompt):
    return chat(job["proposerUrl"], messages=[{"role": "user", "content": prompt}])


def score(row, response):
    with contextlib.suppress(json.JSONDecodeError):
        if json.loads(response) == json.loads(row["answer"]):
            return EvaluationResult(1.0, "Right.")
    return EvaluationResult(0.0, f"Wrong. The right answer is {row['answer']}")


rows = [
    {"input": row["input"]["text"], "answer": json.dumps(row["expected"], ensure_ascii=False)}
    for row in job["train"]
]
with contextlib.redirect_stdout(sys.stderr):
    result = gepa.optimize(
        seed_candidate={"prompt": job["draft"]},
        trainset=rows[40:],
        valset=rows[:40],
        task_lm=run,
        evaluator=score,
        reflection_lm=reflect,
        max_metric_calls=600,
        cache_evaluation=True,
    )
validation = result.val_aggregate_scores[result.best_idx]
print(json.dumps({"prompt": result.best_candidate["prompt"], "validation": validation}), flush=True)
