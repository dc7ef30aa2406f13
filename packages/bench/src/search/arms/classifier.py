"""A linear SVM on TF-IDF. The first line of input holds the rows, and each later line a text."""

import json
import sys

from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.pipeline import make_pipeline, make_union
from sklearn.svm import LinearSVC

rows = json.loads(sys.stdin.readline())
model = make_pipeline(
    make_union(
        TfidfVectorizer(ngram_range=(1, 2), sublinear_tf=True),
        TfidfVectorizer(analyzer="char_wb", ngram_range=(2, 5), sublinear_tf=True),
    ),
    LinearSVC(random_state=0),
)
model.fit([row["input"]["text"] for row in rows], [json.dumps(row["expected"]["want"]) for row in rows])
print("null", flush=True)

for line in sys.stdin:
    print(model.predict([json.loads(line)])[0], flush=True)
