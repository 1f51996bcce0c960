"""Imports a package as the user's own program would, and loads each of its compiled files in a process of its own.

Where there is fork(), torch is imported once for all of them. Elsewhere each process runs this script on its one step.
"""

import atexit
import csv
import ctypes
import ctypes.util
import filecmp
import glob
import importlib
import importlib.machinery
import importlib.util
import json
import os
import re
import subprocess
import sys
import tempfile
import traceback
from typing import Any, Callable, Dict, List, Optional

Step = Dict[str, Any]
Outcome = Dict[str, Any]

# Without fork(), each holds a torch of its own in memory, and more of them can exhaust a small page file.
MOST_PROCESSES = 2


def record_of(distribution: str, version: str) -> str:
    wanted = re.sub(r"[-_.]+", "-", f"{distribution}-{version}.dist-info").lower()
    records = (path for at in sys.path for path in glob.glob(os.path.join(glob.escape(at), "*.dist-info", "RECORD")))
    named = (
        path for path in records if re.sub(r"[-_.]+", "-", os.path.basename(os.path.dirname(path))).lower() == wanted
    )
    return next(named, "")


def installed_modules(record: str) -> Dict[str, List[str]]:
    """The files of each module that a distribution's RECORD lists."""
    site = os.path.dirname(os.path.dirname(record))
    modules: Dict[str, List[str]] = {}
    with open(record, encoding="utf-8", errors="replace", newline="") as file:
        for path in (row[0].replace("\\", "/") for row in csv.reader(file) if row):
            # demo/__init__.py, demo/ops.py, demo/_C.cp312-win_amd64.pyd
            module = re.fullmatch(r"([\w/]+?)(/__init__)?(\.[\w-]+)?\.(py|pyd|so)", path)
            if module and os.path.isfile(os.path.join(site, path)):
                modules.setdefault(module.group(1).replace("/", "."), []).append(os.path.join(site, path))
    return modules


def file_that_python_finds(module: str) -> Optional[str]:
    """Without importing anything, since an old copy may well fail to import."""
    top, *parts = module.split(".")
    spec = None if top in sys.modules else importlib.util.find_spec(top)
    for part in parts:
        folders = list(spec.submodule_search_locations or []) if spec else []
        spec = importlib.machinery.PathFinder.find_spec(part, folders)
    return spec.origin if spec and spec.has_location else None


def file_in_the_way(request: Dict[str, Any], record: str) -> Optional[str]:
    """One that Python would import in place of a file of the installed package."""
    own = {name.split(".")[0] for name in request["modules"]}
    installed = installed_modules(record)
    files = {os.path.normcase(os.path.normpath(path)) for paths in installed.values() for path in paths}
    for module, paths in sorted(installed.items()):
        found = file_that_python_finds(module) if module.split(".")[0] in own else None
        if not found or os.path.normcase(os.path.normpath(found)) in files:
            continue
        # The packages of a namespace can each bring the same __init__.py.
        if not os.path.isfile(found) or not any(filecmp.cmp(found, path, shallow=False) for path in paths):
            return found
    return None


def loaded_files() -> List[str]:
    """Those of the compiled modules that this process has imported."""
    loaders = (getattr(module, "__dict__", {}).get("__loader__") for module in list(sys.modules.values()))
    return [os.path.realpath(one.path) for one in loaders if isinstance(one, importlib.machinery.ExtensionFileLoader)]


def load(name: str, path: str = "") -> None:
    """With a path, the packages around the module are not run. Without a name, it is a plain library."""
    try:
        if not path:
            importlib.import_module(name)
        elif not name:
            # torch.ops.load_library() does just this.
            ctypes.CDLL(path)
        elif os.path.realpath(path) not in loaded_files():
            loader = importlib.machinery.ExtensionFileLoader(name, path)
            module = importlib.util.module_from_spec(importlib.machinery.ModuleSpec(name, loader, origin=path))
            sys.modules[name] = module
            loader.exec_module(module)
    except SystemError as error:
        # On Windows, a library meant for torch.ops.load_library() has a PyInit that only returns NULL, to satisfy
        # the linker: torchvision._C is one. Python gets as far as calling it, so the library did load.
        if str(error) != f"initialization of {name.split('.')[-1]} failed without raising an exception":
            raise


def failure_of(error: BaseException, own: List[str]) -> Outcome:
    missing = (error.name or "").split(".")[0] if isinstance(error, ModuleNotFoundError) else ""
    frames = [frame for frame in traceback.extract_tb(error.__traceback__) if not frame.filename.startswith("<")]
    text = f"{type(error).__name__}: {error}".splitlines()[0].encode("utf-8", "replace").decode("utf-8")[:500]
    # No module named 'torch._six'
    # cannot import name 'container_abcs' from 'torch._six'
    # module 'torch' has no attribute 'rfft'
    names_torch = re.search(r"(named|from|module) 'torch[.']", text)
    return {
        "error": text,
        "place": f"{frames[-1].filename}:{frames[-1].lineno}" if frames else "",
        "missing": "" if missing in own or missing in sys.modules else missing,
        "goneFromTorch": bool(names_torch and "torch" in sys.modules),
    }


def borrow_cuda_libraries(request: Dict[str, Any]) -> None:
    """On a Windows without a toolkit, a package finds CUDA's libraries once the user's program has imported torch."""
    has_kernels = any(binary["hasKernels"] for binary in request["binaries"])
    if os.name == "nt" and has_kernels and importlib.util.find_spec("torch"):
        importlib.import_module("torch")


def run_step(request: Dict[str, Any], step: Step) -> Outcome:
    try:
        # An extension finds torch's libraries only once torch has loaded them.
        torch = importlib.import_module("torch") if request["torch"] else None
        if not torch:
            borrow_cuda_libraries(request)
        for name in step.get("prepare", []):
            try:
                load(name)
            except Exception:
                traceback.print_exc()
        for name in step.get("imports", []):
            load(name)
        if "path" in step:
            load(step["module"], step["path"])
        if not step.get("isPackage"):
            return {}
        return {"gpu": bool(torch and torch.cuda.is_available()), "loaded": loaded_files()}
    except BaseException as error:
        traceback.print_exc()
        return failure_of(error, [name.split(".")[0] for name in request["modules"]])


def leave() -> None:
    """Taking torch down in good order would cost another second."""
    sys.stdout.flush()
    sys.stderr.flush()
    os._exit(0)


def run_step_and_leave(request: Dict[str, Any], step: Step, folder: str) -> None:
    outcome = run_step(request, step)
    with open(os.path.join(folder, "outcome"), "w", encoding="utf-8") as file:
        json.dump(outcome, file)
    leave()


def start_process(request: Dict[str, Any], step: Step, folder: str) -> Callable[[], int]:
    """Gives a function that waits for its exit code. Only the package's own import prints as it goes."""
    with open(os.path.join(folder, "output"), "wb") as output:
        if not hasattr(os, "fork"):
            question = os.path.join(folder, "request")
            with open(question, "w", encoding="utf-8") as file:
                json.dump({**request, "step": step, "stepFolder": folder}, file)
            target = sys.stdout if step.get("isPackage") else output
            command = [sys.executable, *sys.argv[:2], question, os.devnull]
            return subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=target, stderr=target).wait
        sys.stdout.flush()
        child = os.fork()
        if child == 0:
            try:
                for stream in () if step.get("isPackage") else (1, 2):
                    os.dup2(output.fileno(), stream)
                run_step_and_leave(request, step, folder)
            finally:
                os._exit(1)

    def wait() -> int:
        status = os.waitpid(child, 0)[1]
        return -os.WTERMSIG(status) if os.WIFSIGNALED(status) else os.WEXITSTATUS(status)

    return wait


def outcome_in(folder: str, exit_code: int) -> Outcome:
    with open(os.path.join(folder, "output"), encoding="utf-8", errors="replace") as file:
        output = file.read()
    if os.path.exists(os.path.join(folder, "outcome")):
        with open(os.path.join(folder, "outcome"), encoding="utf-8") as file:
            return {**json.load(file), "output": output}
    # Windows names a crash by a code such as 0xC0000005.
    error = f"Python ended with exit code {exit_code}" + (f" (0x{exit_code:08X})" if exit_code > 0xFFFF else "")
    return {"error": error, "output": f"{output}{error}\n"}


def run_side_by_side(request: Dict[str, Any], steps: List[Step]) -> List[Outcome]:
    # They lie in the folder that this script runs in, which is removed afterwards.
    folders = [os.path.abspath(tempfile.mkdtemp(prefix="step-", dir=".")) for _ in steps]
    running: List[Callable[[], int]] = []
    exit_codes = []
    for step, folder in zip(steps, folders):
        if len(running) == MOST_PROCESSES:
            exit_codes.append(running.pop(0)())
        running.append(start_process(request, step, folder))
    exit_codes += [wait() for wait in running]
    return [outcome_in(folder, code) for folder, code in zip(folders, exit_codes)]


def without_cpu_twins(names: List[str]) -> List[str]:
    """torch_scatter and its kin hold each library twice and load one. Both would register the same operator."""
    # demo._ops_cpu, demo/_ops_cpu.so
    twins = {name: re.sub(r"_cpu(?=$|\.[^/]*(so|pyd)$)", "_cuda", name) for name in names}
    return [name for name in names if twins[name] == name or twins[name] not in names]


def binaries_to_load(request: Dict[str, Any], folder: str) -> List[Step]:
    by_path = {binary["path"]: binary for binary in request["binaries"]}
    return [
        {**by_path[path], "name": path, "path": os.path.normpath(os.path.join(folder, path))}
        for path in without_cpu_twins(list(by_path))
    ]


def package_imports(request: Dict[str, Any]) -> List[str]:
    """Compiled modules are loaded by themselves, since two of them may be alternatives that exclude each other."""
    compiled = {binary["module"] for binary in request["binaries"]}
    names = (name.rpartition(".")[0] if name in compiled else name for name in without_cpu_twins(request["modules"]))
    return [name for name in names if name]


def failed_binaries(request: Dict[str, Any], failed: List[Step], package: Outcome) -> List[Step]:
    """A file may rely on its package to show it the way to other libraries, so it gets a second try after that."""
    failed = [binary for binary in failed if os.path.realpath(binary["path"]) not in package.get("loaded", [])]
    imports = package_imports(request)
    again = run_side_by_side(request, [{**binary, "prepare": imports} for binary in failed]) if imports else failed
    return [binary for binary, outcome in zip(failed, again) if "error" in outcome]


def lacks_driver(binary: Step) -> bool:
    if os.name == "nt":
        return bool(binary["usesDriver"] and not ctypes.util.find_library("nvcuda"))
    return "libcuda.so" in binary["error"]


def is_essential(request: Dict[str, Any], binary: Step, binaries: List[Step], failed: List[Step]) -> bool:
    """A package may hold alternatives, such as a library for each CUDA version, and parts that few users need."""
    if binary["forOtherGpus"]:
        return False
    # demo._ffmpeg5 and demo._ffmpeg6 each need their own version of another library.
    stems = [other["module"].rstrip("0123456789") for other in binaries]
    if binary["module"] and not request["builtHere"] and stems.count(binary["module"].rstrip("0123456789")) > 1:
        return False
    if binary["module"] in request["modules"]:
        return True
    if lacks_driver(binary):
        return False
    is_extension = bool(binary["module"] or binary["usesTorch"])
    if request["builtHere"] and is_extension:
        return True
    peers = {other["path"] for other in binaries if other["hasKernels"] or not binary["hasKernels"]}
    none_loads = peers <= {other["path"] for other in failed}
    return none_loads and (request["builtHere"] or is_extension)


def test(request: Dict[str, Any], binaries: List[Step]) -> Dict[str, Any]:
    steps = [{"imports": package_imports(request), "isPackage": True}, *binaries]
    steps += [{"imports": request["strays"]}] if request["strays"] else []
    package, *outcomes = run_side_by_side(request, steps)
    strays = outcomes.pop() if request["strays"] else {}
    failed = [{**binary, **outcome} for binary, outcome in zip(binaries, outcomes) if "error" in outcome]
    failed = failed_binaries(request, failed, package)
    essential = [binary for binary in failed if is_essential(request, binary, binaries, failed)]
    if essential:
        print(f"Loading {essential[0]['name']} by itself:\n{essential[0]['output']}", end="")
        return {"failure": essential[0]}
    print(package["output"], end="")
    if "error" in package:
        return {"failure": package, "compiledFilesLoad": bool(binaries and not failed)}
    return {
        "gpu": package["gpu"],
        "unloaded": {binary["name"]: binary["error"] for binary in failed if not binary["forOtherGpus"]},
        "strayError": strays.get("error", ""),
    }


def main(request: Dict[str, Any]) -> Dict[str, Any]:
    sys.path[:0] = request["folders"]
    if sys.platform == "win32":
        # A library that does not load must not open a message box.
        ctypes.windll.kernel32.SetErrorMode(0x8003)
    if "step" in request:
        run_step_and_leave(request, request["step"], request["stepFolder"])
    record = record_of(request["distribution"], request["version"]) if request["distribution"] else ""
    other = file_in_the_way(request, record) if record else None
    if other:
        return {"inTheWay": other}
    if request["torch"] and hasattr(os, "fork"):
        importlib.import_module("torch")
    folder = os.path.dirname(os.path.dirname(record)) if record else "".join(request["folders"][:1])
    answer = test(request, binaries_to_load(request, folder) if folder else [])
    atexit.register(leave)
    return answer
