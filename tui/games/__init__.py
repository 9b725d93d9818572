"""Opens, resumes, branches and accepts games, for either interface. It uses no Textual."""
