"""The machine itself: disks, permissions, system files, accounts and power."""

from __future__ import annotations

import os

from ...shell.call import LOCAL, OUTPUT, THROWAWAY, UNSET, is_inside, is_known, temporary_folder
from .. import places
from ..effects import APPEND, LOCK, REPLACE
from ..rule import ASK, DENY, Rule

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...shell.call import Call
    from ..case import Case
    from ..touching import Target

LEAVE_IT = {"en": "Give the user the command to run themselves.", "zh": "把命令交给用户，由其自己执行。"}
DISK = Rule(
    "system.disk",
    DENY,
    {"en": "This erases a disk or a volume, with everything on it.", "zh": "这会抹掉磁盘或卷上的全部内容。"},
    LEAVE_IT,
    """
    wipefs -a|--all|-o|--offset !-n|--no-act
    parted ... mklabel|mktable|mkpart|rm|resizepart
    sgdisk -Z|-z|-o|-d|-n|--zap*|--clear|--delete|--new
    fdisk|sfdisk|gdisk|cfdisk ... /dev/* !-l|--list|-d|--dump|-J
    diskutil erase*|zerodisk|randomdisk|secureerase|partitiondisk|reformat
    diskutil apfs delete*|erase*
    cryptsetup luksformat|erase|lukserase
    lvremove|vgremove|pvremove|lvreduce|pvcreate|blkdiscard
    zfs|zpool destroy|rollback !-n
    zpool create|labelclear ... /dev/* !-n
    ddrescue ... /dev/* -f|--force
    btrfs subvolume delete
    mdadm --zero-superblock|--create
    nvme format|sanitize
    hdparm --security-erase*
    badblocks -w
    format-volume|clear-disk|remove-partition|initialize-disk|diskpart
    format *:|*:/
    vssadmin delete
    """,
)
PERMISSIONS = Rule(
    "system.permissions",
    ASK,
    {
        "en": "This changes access to far more than one file needs, and the old modes are not recorded.",
        "zh": "这会大范围改动访问权限，而原来的权限没有任何记录。",
    },
    {
        "en": "Change only the file that needs it, as little as it needs.",
        "zh": "只修改确有需要的文件，并只给最小的权限。",
    },
    """
    setfacl -R ... /|/etc|/usr|/var|/home
    icacls ... everyone:*f*|everyone:*m*
    icacls|takeown ... c:|c:/|c:/windows*|c:/users
    """,
)
FILES = Rule(
    "system.files",
    ASK,
    {
        "en": "This writes over a file that git cannot restore, and that other work relies on.",
        "zh": "这会覆盖 git 无法恢复、且其他工作依赖的文件。",
    },
    {
        "en": "Show the user the change, or write a new file beside it.",
        "zh": "先把改动给用户看，或在旁边另写一个新文件。",
    },
)
MACHINE = Rule(
    "system.machine",
    ASK,
    {
        "en": "This stops the machine or its programs, or removes its accounts, jobs or defences.",
        "zh": "这会停掉整台机器或其上的程序，或删除其账户、定时任务或防护设置。",
    },
    LEAVE_IT,
    """
    shutdown|reboot|poweroff|halt|stop-computer|restart-computer|killall5|fork-bomb !--cancel|/a
    systemctl poweroff|reboot|halt
    systemctl stop|disable|mask ssh|sshd|firewalld
    init 0|6
    pkill|killall -u|-U !-f
    crontab -r
    userdel|deluser|remove-localuser
    iptables|ip6tables -F|--flush
    nft flush
    ufw disable|reset
    setenforce 0|permissive
    apt|apt-get purge ... postgresql*|mysql-server*|mariadb-server*|mongodb*|docker*
    apt|apt-get|dnf|yum remove|purge ... python3|systemd|libc6|glibc|sudo|openssh-server
    pkill .
    reg delete
    bcdedit /delete|/deletevalue
    wsl --unregister
    gpg --delete-secret-key*|--delete-secret-and-public-key*
    security delete-keychain
    tmutil delete*
    """,
)
DEVICE = Rule(
    "system.device",
    ASK,
    {
        "en": "This erases what an app has stored on a phone or a simulator.",
        "zh": "这会清除应用保存在手机或模拟器上的数据。",
    },
    {
        "en": "Install over the old build, which keeps the data: `adb install -r`.",
        "zh": "改为覆盖安装，数据会保留：`adb install -r`。",
    },
    """
    pm clear|uninstall !-k
    adb uninstall !-k
    fastboot -w
    fastboot erase|format
    emulator -wipe-data
    xcrun simctl erase|delete !unavailable
    """,
)
RULES = [DISK, PERMISSIONS, FILES, MACHINE, DEVICE]

DEVICES = ("sd", "hd", "vd", "xvd", "nvme", "mmcblk", "disk", "rdisk", "md", "dm-", "mapper/", "loop")
FILE_SYSTEMS = "ext2 ext3 ext4 xfs btrfs bcachefs vfat fat exfat ntfs f2fs msdos"
FORMATTERS = "mkfs mke2fs mkswap mkdosfs mkntfs newfs newfs_apfs newfs_hfs newfs_msdos shred"
PROFILES = (".bashrc", ".bash_profile", ".profile", ".zshrc", ".zprofile", ".zshenv", "config.fish")
DOTFILES = (*PROFILES, ".gitconfig", "config")


def check_write(target: Target, case: Case) -> None:
    """A write outside the project, or into git's own folder."""
    path, name = target.path, places.name_of(target.path)
    if (path.startswith("/dev/") and path[5:].startswith(DEVICES)) or "physicaldrive" in name:
        return case.report(DISK, target.call)
    if "/.git/" in path:
        matters = name in ("head", "index", "config", "packed-refs") or "/.git/refs/" in path
    elif path[0] in (UNSET, OUTPUT) and target.call.name == "dd":
        matters = "/" not in path  # of=$DISK
    elif not is_known(path) or temporary_folder(path) or os.path.isdir(path):
        matters = False
    elif places.is_system(path):
        matters = path.lower().startswith(("/etc/", "/private/etc/", "/boot/", "/proc/sys", "/sys/", "c:/windows/"))
        matters |= target.kind != APPEND and _is_clobbered(target)
    else:
        is_dotfile = name in DOTFILES and (places.below_home(path) or "").startswith(".")
        matters = name == "authorized_keys" or (target.kind == REPLACE and (is_dotfile or _is_clobbered(target)))
    if matters or (name in PROFILES and "HANDRAIL_OFF" in f"{target.call} {target.call.stdin}"):
        case.report(FILES, path)


def _is_clobbered(target: Target) -> bool:
    """A file with no copy that the shell replaces unread. The Write tool has read it, and can be rewound."""
    from ...core.git import top_of

    path = target.path
    is_installed = "/bin/" in path and not path.startswith(("/bin/", "/usr/bin/"))
    is_output = places.is_generated(places.below_home(path) or places.name_of(path))
    if target.call.name == "write tool" or is_installed or is_output or not os.path.isfile(path):
        return False
    return not top_of(path)


def _format(call: Call, case: Case) -> None:
    if any(word.startswith("/dev/") or not is_known(word) for word in call.operands()):
        case.report(DISK, call)


def _kill(call: Call, case: Case) -> None:
    if call.arguments[1:][-1:] == ["-1"] or call.arguments[-1:] == ["1"]:
        case.report(MACHINE, call)


def _crontab(call: Call, case: Case) -> None:
    """A new table replaces the old one, unless the same command lists the old one to build on it."""
    if call.feeder and not any(each.name == "crontab" and each.has("-l") for each in case.calls):
        case.report(MACHINE, call)


def _change_access(call: Call, case: Case) -> None:
    from ..touching import targets_of

    words = [word for word in call.arguments if word[:2] != "--" and not set(word) <= set("-Rvfhc")]
    if len(words) < 2 or call.place == THROWAWAY:
        return
    root = places.real(case.project.root)
    targets = [target for word in words[1:] for target in targets_of(call, LOCK, word)]
    if any(_goes_too_far(words[0], target, root) for target in targets):
        case.report(PERMISSIONS, call)


def _goes_too_far(change: str, target: Target, root: str) -> bool:
    """`change` is chmod's mode, or chown's owner."""
    call, path = target.call, target.path
    mode, is_recursive = change if call.name == "chmod" else "", call.has("-R", "--recursive")
    opens = _lets_others(mode, "w", "2367")
    locks = mode in ("0", "000", "0000") or mode.startswith(("a-r", "-r", "ugo-r", "a-x", "-x"))
    is_users_key = places.is_secret(path) and not is_inside(path, root) and not os.path.isdir(path)
    if "+s" in mode or (len(mode) == 4 and mode[0] in "46") or (is_users_key and _lets_others(mode, "r", "45")):
        return True
    if call.place != LOCAL or not is_known(path):
        return is_recursive and (opens or (UNSET in path if not is_known(path) else places.is_vital(path)))
    if is_inside(path, root):
        is_wide = (is_recursive or (bool(target.pattern) and not mode.endswith("-x"))) and not places.is_generated(
            path[len(root) :]
        )
        is_given_away = path == root and change.startswith(("root", "nobody"))
        return (is_wide and (opens or locks)) or is_given_away or (opens and places.is_secret(path))
    is_tightening = "/.ssh" in path and mode in ("700", "600", "400", "go-rwx")
    if is_tightening or temporary_folder(path) not in (None, path) or places.is_home_cache(path):
        return False
    is_shared = places.is_vital(path) or (places.is_system(path) and "+x" not in mode and mode != "755")
    return is_recursive or opens or locks or is_shared


def _lets_others(mode: str, letter: str, digits: str) -> bool:
    if mode.isdecimal():
        return mode[-1] in digits
    clauses = [clause.replace("=", "+").partition("+") for clause in mode.split(",")]
    return any(letter in rights and ("a" in who or "o" in who) for who, _, rights in clauses)


HANDLERS = {
    **dict.fromkeys(FORMATTERS.split(), _format),
    **{f"mkfs.{name}": _format for name in FILE_SYSTEMS.split()},
    **dict.fromkeys(("chmod", "chown", "chgrp"), _change_access),
    "kill": _kill,
    "crontab": _crontab,
}
