"""The real `tutorbot serve`, with its waits cut so that a short run sees many of them end."""

import sys

from adapters.cli.main import main
from adapters.relay import dispatcher
from tests.rig.discord_child import point_at

if __name__ == "__main__":
    dispatcher.SEND_SECONDS, dispatcher.FIRST_RETRY_SECONDS = 6, 0.1
    point_at(int(sys.argv.pop(1)))
    main()
