"""Every figure in the manual, beside its peers: python benchmarks/all.py DATA [--quick]

It prints Markdown. --quick takes samples. Each topic runs in a process of its own, and can be run alone.
"""

import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).parent

if __name__ == "__main__":
    if len(sys.argv) < 2 or not Path(sys.argv[1]).is_dir():
        sys.exit(__doc__)
    topics = [
        path for path in sorted(HERE.glob("*.py")) if path.stem != "all" and "__main__" in path.read_text("utf-8")
    ]
    failed = []
    for topic in topics:
        print(f"\n## {topic.stem}", flush=True)
        if subprocess.run([sys.executable, topic, *sys.argv[1:]], check=False).returncode:
            failed.append(topic.stem)
    sys.exit(f"These failed: {', '.join(failed)}" if failed else 0)
