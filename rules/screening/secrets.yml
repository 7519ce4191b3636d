# The scanners of secretlint's preset. It is loaded only for a text that holds a `sign`: a pattern,
# in any letter case, without which that scanner finds nothing. A test fails if one is missing here.
secretlint:
  1password: { name: a 1Password token, sign: ops_ey }
  anthropic: { name: an Anthropic key, sign: sk-ant-api }
  aws: { name: an AWS secret key, sign: secret_?access_?key }
  basicauth: { name: a password in a URL, sign: '://[\w-]+:[\w-]+@' }
  database-connection-string: { name: a password in a URL, sign: "(?:mongodb|srv|sqlx?|postgres)://" }
  databricks: { name: a Databricks token, sign: 'dapi[a-f\d]{32}' }
  docker: { name: a Docker token, sign: dckr_pat_ }
  figma: { name: a Figma token, sign: figd_ }
  github: { name: a GitHub token, sign: "gh[pousr]_|github_pat_" }
  gitlab: { name: a GitLab token, sign: glpat- }
  grafana: { name: a Grafana token, sign: "gl(?:c|sa)_" }
  groq: { name: a Groq key, sign: gsk_ }
  hashicorp-vault: { name: a Vault token, sign: 'hv[sbr]\.' }
  huggingface: { name: a Hugging Face token, sign: "hf_[a-z]{34}" }
  linear: { name: a Linear key, sign: lin_api_ }
  notion: { name: a Notion token, sign: ntn_ }
  npm: { name: an npm token, sign: 'npm_\w{36}' }
  openai: { name: an OpenAI key, sign: T3BlbkFJ }
  privatekey: { name: a private key, sign: PRIVATE KEY(?:-| BLOCK) }
  sendgrid: { name: a SendGrid key, sign: 'SG\.\w+\.\w' }
  shopify: { name: a Shopify token, sign: "shp(?:pa|ca|at|ss)_" }
  slack: { name: a Slack token or webhook, sign: 'xox[bpaor]-|xapp-|hooks\.slack\.com' }
  vercel: { name: a Vercel token, sign: "vc[piark]_" }

# What the preset misses. The secret is the first group, or else the whole match.
# With `random`, only a value that looks generated counts.
patterns:
  - name: a private key
    pattern: '-----BEGIN [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----(?:[\s>]{1,80}[A-Z][\w-]{1,20}: [^\n]{1,80}(?=\n)){0,4}[\s>]{0,80}[A-Za-z\d+/]{40}(?:[\s>]{0,80}[A-Za-z\d+/=]{16,80}){0,200}(?:[A-Za-z\d+/=\s>]{0,200}-----END [A-Z ]{1,40}-----)?'
  - name: a JSON Web Token
    pattern: '(?<![\w-])eyJ[\w-]{8,}\.ey[\w-]{8,}\.[\w-]{16,}'
  - name: an AWS key id
    pattern: '(?<![A-Za-z\d])(?:AKIA|ASIA|ABIA|ACCA)[A-Z\d]{16}(?![A-Za-z\d])'
  - name: a Google key
    pattern: '(?<![\w-])(?:AIza[\w-]{35}|GOCSPX-[\w-]{28}|ya29\.[\w-]{50,})(?![\w-])'
  - name: a Stripe key
    pattern: '\b(?:[sr]k_(?:live|test)|whsec)_[A-Za-z\d]{24,}'
  - name: a SendGrid key
    pattern: '\bSG\.[\w-]{22}\.[\w-]{43}(?![\w-])'
  - name: a PyPI token
    pattern: '\bpypi-AgE[\w-]{50,}'
  - name: a DigitalOcean token
    pattern: '\bdo[por]_v1_[a-f\d]{64}\b'
  - name: an Azure key
    pattern: '\b(?:Account|SharedAccess)Key=([A-Za-z\d+/]{40,}={0,2})'
  - name: a Telegram bot token
    pattern: '(?<!\d)\d{8,10}:AA[\w-]{33}(?![\w-])'
  - name: a Discord webhook
    pattern: 'discord(?:app)?\.com/api/webhooks/\d{17,20}/([\w-]{60,})'
  - name: an age key
    pattern: '\bAGE-SECRET-KEY-1[A-Z\d]{58}\b'
  - name: an API key
    pattern: '(?<![\w-])(?:sk|xai|pplx)-[\w-]{32,}'
    random: true
  - name: a password in a URL
    pattern: '://[^\s:/@"''`<>]{0,100}:[^\s/@"''`]{1,200}@[\w.[\]-]{1,255}'
  - name: an authorization header
    pattern: '\b(?:Bearer|Authorization["'']?: ["'']?(?:Basic|token)) ([\w.~+/-]{20,}={0,2})'
    ignoreCase: true
    random: true
  - name: a key or password # It may follow a numeric id, as in `ID|SECRET`.
    pattern: '(?:api[_ -]?key|(?:access|secret|private)[_ -]?key|secret|(?<!(?:page|next|continuation|cursor)[_ -]?)token|passw(?:or)?d)["''`*]{0,3}[ \t]{0,8}(?:=>|:=|[:=])[ \t*]{0,8}["''`]?(?:\d{1,20}\\?[|:])?([\w+/-]{16,512}={0,2})(?![\w+/(-]|\.\w|\.\.)'
    ignoreCase: true
    random: true
  - name: a password
    pattern: 'passw(?:or)?d["''`*]{0,3}[ \t]{0,8}[:=][ \t*]{0,8}["''`]?([A-Za-z\d][\w!@#$%^&+-]{11,63})(?![^\s"''`,;])'
    ignoreCase: true
    random: true

# A value that holds one of these patterns is a stand-in, an example from a vendor's manual, or public.
placeholders:
  - x{5}|X{5}|0{12}|\*{3}|\.{3}|…
  - EXAMPLE|[Ee]xample|REDACTED|[Rr]edacted|PLACEHOLDER|[Pp]laceholder|YOUR|[Yy]our[_-]
  - \.eyJzdWIiOiIxMjM0NTY3ODkwIiwibmFtZSI6IkpvaG4gRG9lIi # jwt.io's John Doe
  - _test_4eC39HqLyjW # Stripe's manual
  - ^Eby8vdM02xNOcqFl # the Azure storage emulator
  # The first accounts of Anvil and Hardhat, which every local chain prints.
  - ^(?:0x)?(?:ac0974bec39a17e3|59c6995e998f97a5|5de4111afa1a4b94|7c852118294e51e6|47e179ec19748859)
  - ^0[xX][a-fA-F\d]{40}$ # a blockchain address

# A password made of nothing but these words is a stand-in too.
placeholderWords:
  [password, passwd, pass, pwd, pw, secret, token, key, api, access, auth, user, username, name, admin, root, guest,
   postgres, mysql, mongo, redis, db, test, dev, demo, dummy, fake, sample, local, default, app, my, your, the, some,
   change, replace, me, with, here, strong, secure, hidden, masked, foo, bar, baz, xxx, x, oauth, basic, github, "123"]
