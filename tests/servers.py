"""The real `edu-pyramid serve`, in a process of its own."""

import os
import re
import subprocess
import sys


class Server:
    def __init__(self, folder, database_url=""):
        self.environment = os.environ | {
            "EDU_PYRAMID_DATA": str(folder),
            "EDU_PYRAMID_DATABASE_URL": database_url,
        }
        self.port = 0
        self.start()

    def start(self):
        """Start, on the same port as before."""
        command = [sys.executable, "-m", "edu_pyramid", "serve", "--port", str(self.port)]
        self.process = subprocess.Popen(
            command, env=self.environment, stdout=subprocess.PIPE, text=True
        )
        address = next(line for line in self.process.stdout if "http://" in line)
        self.port = int(re.search(r":(\d+)", address)[1])

    def kill(self):
        self.process.kill()
        self.process.communicate()
