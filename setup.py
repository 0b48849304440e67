"""Has CMake build libpzlsat, and puts it in the Python package. The rest is in pyproject.toml."""

import os
import re
import subprocess
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

PROJECT = Path(__file__).resolve().parent


class BuildLibrary(build_ext):
    def get_ext_filename(self, fullname: str) -> str:
        return os.path.join(*fullname.split(".")) + ".so"

    def build_extension(self, extension: Extension) -> None:
        folder = self.build_temp
        options = ["-DPZLSAT_SERVER=OFF", "-DPZLSAT_TESTS=OFF"]
        cores = str(os.cpu_count() or 1)
        subprocess.run(["cmake", "-S", PROJECT, "-B", folder, *options], check=True)
        subprocess.run(["cmake", "--build", folder, "-t", "shared", "-j", cores], check=True)
        target = self.get_ext_fullpath(extension.name)
        self.mkpath(os.path.dirname(target))
        self.copy_file(os.path.join(folder, "libpzlsat.so"), target)


setup(
    version=re.findall(r"pzlsat VERSION (\S+)", (PROJECT / "CMakeLists.txt").read_text())[0],
    ext_modules=[Extension("pzlsat.libpzlsat", sources=[])],
    cmdclass={"build_ext": BuildLibrary},
    options={"build": {"build_base": "build-python"}},
)
