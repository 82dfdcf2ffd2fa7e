import sys
from pathlib import Path

from gaussian import check

if __name__ == "__main__":
    text = Path(sys.argv[1]).read_text(encoding="utf-8-sig")
    report = check([float(word) for word in text.split()])
    print(report)
    sys.exit(0 if report.passed else 1)
