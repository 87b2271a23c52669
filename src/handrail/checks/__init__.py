"""The skills' machine checks: rules are data, and no project code is ever run."""
