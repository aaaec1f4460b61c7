# Holds the ways to install a program, for the scripts that set a machine up.
# Each of those runs in the project's root, installs only what is missing, and says so.
set -eu
PATH=$PWD/.tools/bin:$PATH
mkdir -p .tools/bin

has() {
    for program in "$@"; do
        command -v "$program" >/dev/null && return
    done
    return 1
}

give_up() {
    echo "Install $1, then try again." >&2
    exit 1
}

is_root() { [ "$(id -u)" = 0 ]; }

as_root() {
    if is_root; then "$@"; else sudo "$@"; fi
}

# system_package DEBIAN FEDORA HOMEBREW
system_package() {
    if has apt-get && { is_root || has sudo; }; then
        echo "Installing the system package $1 with apt-get"
        as_root apt-get update -qq || return
        # shellcheck disable=SC2086 # It may name several.
        as_root env DEBIAN_FRONTEND=noninteractive \
            apt-get install -y -qq --no-install-recommends $1 >/dev/null
    elif has dnf && { is_root || has sudo; }; then
        echo "Installing the system package $2 with dnf"
        as_root dnf install -y -q "$2"
    elif has brew; then
        echo "Installing $3 with Homebrew"
        brew install "$3"
    else
        return 1
    fi
}

# conda_prefix PACKAGE FOLDER: into that folder of .tools, which needs no root.
conda_prefix() {
    package=$1 prefix=$PWD/.tools/$2
    echo "Installing $package from conda-forge into .tools"
    rm -rf "$prefix"
    # shellcheck disable=SC2086 # It may name several.
    if conda=$(command -v micromamba || command -v mamba || command -v conda); then
        "$conda" create --quiet -y -p "$prefix" --override-channels -c conda-forge $package
    else
        has uv || install_uv
        uv run --quiet --no-project --isolated --with py-rattler \
            scripts/conda_install.py "$prefix" $package
    fi >.tools/install.log 2>&1
}

# conda_package PACKAGE PATH...: also puts those programs on the PATH.
conda_package() {
    conda_prefix "$1" "${2##*/}" || return
    shift
    for program in "$@"; do ln -sf "$prefix/$program" .tools/bin/; done
}

install_uv() {
    echo "Installing uv into .tools"
    if python3 -m venv .tools >/dev/null 2>&1; then
        .tools/bin/pip install --quiet --disable-pip-version-check uv
    elif python3 -m pip --version >/dev/null 2>&1; then
        python3 -m pip install --quiet --disable-pip-version-check --target .tools/uv uv &&
            ln -sf ../uv/bin/uv .tools/bin/
    else
        system_package python3-venv python3 python && python3 -m venv .tools &&
            .tools/bin/pip install --quiet --disable-pip-version-check uv
    fi || give_up "uv, or Python's venv module"
}

# from_system PROGRAM [DEBIAN FEDORA HOMEBREW]: the packages have the program's name by default.
from_system() {
    has "$1" || system_package "${2:-$1}" "${3:-$1}" "${4:-$1}" || give_up "$1"
}

# from_conda PACKAGE PATH...: the first path is the program that must be there.
from_conda() {
    has "${2##*/}" || conda_package "$@" || give_up "$1"
}

# kept_apart PACKAGE FOLDER PROGRAM: stays off the PATH, so it takes no other program's place.
kept_apart() {
    [ -x ".tools/$2/bin/$3" ] || conda_prefix "$1" "$2" || give_up "$1"
}

need_compiler() { from_system cc "gcc libc6-dev" gcc gcc; }
