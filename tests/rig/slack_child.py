"""The real command line, with the Slack adapter pointed at a loopback server.

python -m tests.rig.slack_child http://127.0.0.1:PORT serve
"""

import sys

from adapters.cli.main import main
from adapters.slack import web

if __name__ == "__main__":
    web.API = f"{sys.argv.pop(1)}/api/"
    main()
