import re
from collections import Counter

from efi import DriverError, serve


def top(args, call):
    ignored = set(call.call("words.stop")["words"])
    words = [word for word in re.findall(r"\w+", args["text"].lower()) if word not in ignored]
    if not words:
        raise DriverError("no_words", "The text has no words to count.")
    print(f"counting {len(words)} words")
    call.emit("counted", {"words": len(words)})
    return {"words": [word for word, _ in Counter(words).most_common(args.get("count", 3))]}


serve(lambda start: {"words.top": top})
