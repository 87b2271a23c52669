"""The machine itself: disks, permissions, system files, accounts and power."""

from __future__ import annotations

import os

from ...shell.call import LOCAL, THROWAWAY, UNSET, is_known
from .. import places
from ..case import ASK, DENY, Rule
from ..effects import APPEND, REPLACE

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
    reg delete
    bcdedit /delete|/deletevalue
    wsl --unregister
    gpg --delete-secret-key*|--delete-secret-and-public-key*
    security delete-keychain
    tmutil delete*
    """,
)
RULES = [DISK, PERMISSIONS, FILES, MACHINE]

DEVICES = ("sd", "hd", "vd", "xvd", "nvme", "mmcblk", "disk", "rdisk", "md", "dm-", "mapper/", "loop")
FILE_SYSTEMS = "ext2 ext3 ext4 xfs btrfs vfat fat exfat ntfs f2fs msdos"
FORMATTERS = (
    "mkfs",
    "mke2fs",
    "mkswap",
    "mkdosfs",
    "newfs",
    "shred",
    *(f"mkfs.{name}" for name in FILE_SYSTEMS.split()),
)
PROFILES = (
    ".bashrc",
    ".bash_profile",
    ".profile",
    ".zshrc",
    ".zprofile",
    ".zshenv",
    ".gitconfig",
    "config",
    "config.fish",
)


def check_write(target: Target, case: Case) -> None:
    """A write outside the project, or into git's own folder."""
    path, name = target.path, places.name_of(target.path)
    if (path.startswith("/dev/") and path[5:].startswith(DEVICES)) or "physicaldrive" in name:
        return case.report(DISK, target.call)
    if "/.git/" in path:
        matters = name in ("head", "index", "config", "packed-refs") or "/.git/refs/" in path
    elif not is_known(path) or places.temporary_folder(path) or os.path.isdir(path):
        matters = False
    elif places.is_system(path):
        matters = path.lower().startswith(("/etc/", "/private/etc/", "/boot/", "/proc/sys", "/sys/", "c:/windows/"))
        matters |= target.kind != APPEND and _is_clobbered(target, case)
    else:
        is_profile = name in PROFILES and (places.below_home(path) or "").startswith(".")
        matters = name == "authorized_keys" or (target.kind == REPLACE and (is_profile or _is_clobbered(target, case)))
    if matters or (name in PROFILES and "HANDRAIL_OFF" in f"{target.call} {target.call.stdin}"):
        case.report(FILES, path)


def _is_clobbered(target: Target, case: Case) -> bool:
    """A file with no copy that the shell replaces unread. The Write tool has read it, and can be rewound."""
    from ...git import top_of
    from ..scratch import recent

    path = target.path
    is_installed = "/bin/" in path and not path.startswith(("/bin/", "/usr/bin/"))
    is_output = places.is_generated(places.below_home(path) or places.name_of(path))
    if target.call.name == "write tool" or is_installed or is_output or not os.path.isfile(path):
        return False
    return not top_of(path) and path not in recent(case.project)


def _format(call: Call, case: Case) -> None:
    if any(word.startswith("/dev/") or not is_known(word) for word in call.operands()):
        case.report(DISK, call)


def _kill(call: Call, case: Case) -> None:
    if call.arguments[1:][-1:] == ["-1"] or call.arguments[-1:] == ["1"]:
        case.report(MACHINE, call)


def _change_access(call: Call, case: Case) -> None:
    words = [word for word in call.arguments if word[:2] != "--" and word not in ("-R", "-v", "-f", "-h", "-Rf", "-Rv")]
    if len(words) < 2 or call.place == THROWAWAY:
        return
    mode, is_recursive = words[0] if call.name == "chmod" else "", call.has("-R", "--recursive")
    opens = mode[-1:] in ("2", "3", "6", "7") or any(
        "w" in m and m[:1] in "ao" and "-" not in m for m in mode.split(",")
    )
    locks = mode.strip("0") == "" != mode or mode.startswith(("a-r", "-r", "ugo-r"))
    is_setuid = "+s" in mode or (len(mode) == 4 and mode[0] in "46")
    from ..touching import targets_of

    root = places.real(case.project.root)
    for target in (target for word in words[1:] for target in targets_of(call, "lock", word)):
        path, is_wide = target.path, is_recursive or bool(target.pattern)
        if call.place == LOCAL and places.is_inside(path, root):
            is_output = places.is_generated(path[len(root) :])
            matters = not is_output and (
                (is_wide and (opens or locks)) or (path == root and words[0].startswith(("root", "nobody")))
            )
        elif not is_known(path):
            matters = is_recursive and (UNSET in path or opens)
        elif places.temporary_folder(path) not in (None, path) or places.is_home_cache(path):
            continue
        else:
            is_tightening = "/.ssh" in path and mode in ("700", "600", "400", "go-rwx")
            is_shared = places.is_vital(path) or (places.is_system(path) and "+x" not in mode and mode != "755")
            matters = not is_tightening and (is_recursive or opens or locks or is_shared) and call.place == LOCAL
            matters |= is_recursive and (opens or places.is_vital(path))
        exposes = places.is_secret(path) and (opens or ("/.ssh/" in path and mode[-1:] in ("4", "5", "r")))
        if matters or exposes or is_setuid:
            return case.report(PERMISSIONS, call)


HANDLERS = {
    **dict.fromkeys(FORMATTERS, _format),
    **dict.fromkeys(("chmod", "chown", "chgrp"), _change_access),
    "kill": _kill,
}
