- id: intel-validate
  name: intel validate
  description: Check cause-and-effect graphs. Set `files` to take in scenes and alphabets too.
  entry: intel validate
  language: python
  files: \.graph\.json$

- id: intel-fix
  name: intel validate --fix
  description: Check graphs, recompute their conclusions and rewrite their canonical form.
  entry: intel validate --fix
  language: python
  files: \.graph\.json$
