from handrail.installation import installed, settings_merge

__all__ = ["installed", "settings_merge"]
