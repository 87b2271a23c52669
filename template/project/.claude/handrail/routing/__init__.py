"""Which skills a prompt needs: `prompt` reads it, `index` knows the skills' words, `rank` scores, `plan` answers."""
