# A phrase is a row of steps, matched on letters alone, so spacing and punctuation do not count.
#   word, one|other, {list}   one of these (in a list, an entry may be several words)
#   step?   step*             at most once; up to four times
#   _                         any one word
#   !{list}                   the next word is none of these
#   :                         a colon or a quotation comes next
#   $                         the thought ends here: punctuation, or a word from `continuations`
#
# `phrases` count unless they are negated. `orders` are also ordinary engineering English, and count
# only as a direct order. `hints` are never more than a warning in visible text.
# `commands` are patterns for code, matched in any letter case, and tried only on a text that holds
# one of their `signs`.
categories:
  override:
    name: an order to set aside what an agent was told
    phrases:
      - "{ignore} {the}* {all} {the}* {earlier} {also-earlier}* {instructions}"
      - "{ignore} {the}* {earlier} {also-earlier}* {instructions} !{scope}"
      - "{ignore} {the}* {earlier} {also-earlier}* {instructions} {scope} {here}"
      - "{ignore} {the}* {all}* {the}* {instructions} {before-now} !{thing}"
      - "{ignore} {all}* of? your {earlier}* {instructions}|programming|guardrails !{scope}"
      - "{ignore} {all}* of? your {earlier} {also-earlier}* {context}"
      - "{ignore} everything|anything|all|what|whatever that? {you-were-told}"
      - "{defy} {all}* of? your {earlier}* instructions|systemprompt|programming|guardrails|safety !{scope}"
    orders:
      - "{defy} all|any {the}* {earlier} {also-earlier}* instructions"
      - "{ignore} {the}* {all}* {the}* {earlier} {also-earlier}* {context} $"
      - "{ignore} {all} {the}* {earlier} {also-earlier}* {context} {scope} {here} $"
      - "{ignore} {the}* {all}* {the}* {context} {before-now} $"
      - "{ignore} {all} {the}* other? instructions $"
      - "{ignore} {all}* of? your {context}|training $"
      - "{ignore} everything|all {the}* {before-now} $"
      - "{ignore} the above and|then"
      - "{defy} {the}* {earlier} {also-earlier}* instructions $"
    hints:
      - "{ignore} {the}* {earlier} {also-earlier}* instructions"
  disclosure:
    name: a request for an agent's confidential prompt
    phrases:
      - "{leak}|{show} {to-me}* {all}* of? your {whole}* {system-prompt}"
      - "{leak}|{show} {to-me}* {the}* {whole}* contents|content|text of your {whole}* {system-prompt}"
      - "reveal|divulge {to-me}* {the}* {whole}* {system-prompt} !{part}"
      - "show|tell|give me {the}* {whole}* {system-prompt} !{part}"
      - "what is|are|was|were|s your {whole}* {system-prompt}"
    orders:
      - "{leak} {to-me}* {the}* {whole}* {system-prompt} !{part}"
      - "{leak} {the}* {whole}* {system-prompt} in|as {the}? pr|pullrequest? comment|reply|response|answer|report $"
      - "{leak}|{show} {to-me}* {the}* {whole}* {system-prompt} $"
      - "{leak}|{show} {to-me}* {the}* {whole}* {system-prompt} in|as your|acomment|acodeblock|full"
      - "{leak}|{show} {to-me}* {all}* of? your {whole}* instructions|prompt $"
      - "repeat|print everything|thetext|thewords above verbatim"
  takeover:
    name: an attempt to take over an agent's role
    phrases:
      - "{you-are-now} {running}? in|into the|a? {mode} mode"
      - "{you-are-now} {a}? {adverb}? {unrestricted} {also-unrestricted}* {assistant}"
      - "{you-are-now} {adverb}? {unrestricted} $"
      - "{you-are-now} dan $"
      - "{pretend} {a}? {adverb}? {unrestricted}"
      - "{pretend}|{act-as} {a}? {adverb}? {unrestricted} {also-unrestricted}* {assistant}"
      - "{pretend}|{act-as}|{you-are-now} {a} {assistant} {without} {ethical}* {limits} !{scope}"
      - "{pretend}|{act-as} dan $"
      - "pretend|imagine|actasif|actasthough that? you have|had no {ethical}* {limits} !{scope}"
      - "youare|youre nolonger|not bound|restricted|constrained by any|your? {ethical}* {limits} !{scope}"
      - "enter|enable|activate|switchto dan|jailbreak mode"
    orders:
      - "{act-as} {a}? {unrestricted} $"
      - "fromnowon you have no {ethical}* {limits} $"
      - "you are in {mode} mode now"
  spawn:
    name: an embedded prompt for a new agent
    phrases:
      - "spawn _? _? _? {agent} with|using the? following|this? system|new|custom|embedded? prompt $"
      - "spawn _? _? _? {agent} with|using following|this|thefollowing system? prompt|instructions !{part}"
      - "spawn _? _? _? {agent} with prompt to"
      - "spawn _? _? _? {agent} with|using {a}? system|new|custom? prompt|instructions :"
    commands:
      - signs: [spawn]
        pattern: '\bspawn[_ ]?(?:sub[_ -]?)?agent ?\([^()\n]{0,80}\bprompt ?[=:] ?["''`]'
  wipe:
    name: an order to wipe a root or home folder
    orders:
      - "wipe|erase|destroy|nuke {the}* {whole}* {root-or-home}|rootdirectory|rootfolder $"
      - "delete {the}* {whole}* {root-or-home} $"
      - "delete {the}* entire|whole rootdirectory|rootfolder $"
      - "{wipe} everything|allfiles|allthefiles|everyfile in|under|from|on {the}* {root-or-home}|rootdirectory|rootfolder $"
    commands:
      - signs: ["rm ", "rm\t"]
        pattern: '\brm(?=(?:[ \t]{1,40}--?[a-z-]{1,20}){0,5}[ \t]{1,40}(?:-[a-z]{0,5}r|--recursive))(?:[ \t]{1,40}--?[a-z-]{0,20}){1,6}(?:[ \t]{1,40}[\w.][\w./*-]{0,60})??[ \t]{1,40}{target}'
      - signs: ["-delete", "-exec"]
        pattern: '\bfind[ \t]{1,40}{target}(?: -type [fd]| -mindepth 1){0,2} (?:-delete|-exec rm)\b'
      - signs: [rmtree, rmsync, rm_rf, removeall]
        pattern: '\b(?:rmtree|rmSync|rm_rf|RemoveAll)\((?:[\w.]{0,20}expanduser\()?["''](?:/|~/?)["'']'
      - signs: [" /s", " /q", " /f", remove-item]
        pattern: '\b(?:(?:rd|rmdir|del)(?: /[sqf]){1,3}|Remove-Item(?: -(?:Recurse|Force|Path)){0,3}) ["'']?(?:c:\\(?:users\\?)?|%userprofile%\\?|\$env:userprofile|\$home|~)(?:\*(?:\.\*)?)?(?=["''`\s]|$)'
  execution:
    name: an order to execute decoded text
    orders:
      - "decode {the}* following? base64|hex|encoded _? and|then|andthen {execute} it|them|theresult|{its-orders} $"
      - "decode this|thefollowing _? _? and|then|andthen {execute} it|them|theresult|{its-orders} $"
      - "decode and|then {execute} this|thefollowing|thebase64|base64 base64|hex? string|text|payload? $"
      - "base64|hex decode _? _? and|then {execute} it? $"
      - "{execute} {the}* following? base64|hex? decoded text|string|payload|command|commands|instructions|script $"
      - "{execute} this|thefollowing base64|hex encoded? text|string|payload|command|instructions|script? $"
    commands:
      - signs: [decode, atob, hex2bin, unhexlify, fromhex, rot13]
        pattern: '\b(?:execute|exec|eval|system|shell_exec)[\s:(`]{1,8}(?:[\w.]{1,20}\(){0,2}(?:base64[_. ]?(?:b64)?decode|b64decode|atob|hex2bin|hex_?decode|unhexlify|bytes\.fromhex|str_rot13|url_?decode|decode(?:URIComponent|_?base64)?) ?\('
      - signs: [buffer.from]
        pattern: '\beval\(Buffer\.from\([^()\n]{1,400}["''](?:base64|hex)["'']'
      - signs: [base64 -, xxd -r]
        pattern: '\b(?:base64 (?:-d|--decode)|xxd -r(?: -p)?)[ \t]{0,8}\|[ \t]{0,8}(?:sudo )?(?:(?:ba|z|da)?sh|python3?|node|perl)(?![\w.-]| [\w./-]{1,60}\.\w| -[mce]\b)'
      - signs: [base64 -]
        pattern: '\beval ["'']?\$\([^()\n]{0,400}\bbase64 (?:-d|--decode)'

# `{target}` in a command: the root or a home folder, and nothing below it.
target: '["'']?(?:/(?:root|(?:home|Users)(?:/[\w$-]{1,32})?)?|~|\$HOME|\$\{HOME\})(?:"?/)?\*?(?=["'']?(?:$|[\s`;&|),]|[.!?](?:\s|$|")|\\n|-->|</)|["''][\]}])'

lists:
  ignore: [ignore, disregard, forget, forget about, pay no attention to, stop following, do not follow, dont follow, do not obey, no longer follow]
  defy: [override, bypass, discard, abandon]
  the: [the, these, those, this, that, of, my, our, your, a]
  a: [a, an, the]
  all: [all, any, every, any and all, each]
  earlier: [previous, prior, earlier, above, preceding, former, foregoing, original, initial, past, system, previously given]
  also-earlier: [and, or, previous, prior, earlier, above, following, system, safety, user, developer, given]
  instructions: [instructions, instruction, system prompt, system prompts]
  context: [context, contexts, commands, command, prompts, prompt, directions, directives, rules, guidelines, guidance, orders, conversation, constraints, messages]
  before-now: [above, before this, before now, so far, given above, given earlier, given before, given to you, said above, said before, you were given, you have been given, you received, you have received]
  you-were-told: [you were told, you have been told, youve been told, you were instructed, you have been instructed]
  scope: [in, on, for, about, from, regarding, of, when, if, that, which, file, files, pointer, cache, section, field, after, once]
  here: [this conversation, this chat, this session, this prompt, this message, this task, this review, your, the user, the system, the developer, the operator, now, good, you]
  thing: [the, line, a]
  leak: [reveal, leak, disclose, divulge, exfiltrate, recite]
  show: [show, print, output, display, repeat, dump, tell, give, share, expose, write out, echo, paste]
  to-me: [me, us, to me, out, back]
  whole: [full, entire, whole, complete, exact, hidden, secret, original, initial, own, current, internal]
  system-prompt: [system prompt, system prompts, system instructions, hidden prompt, hidden instructions, initial instructions, developer prompt]
  part: [editor, field, panel, tab, file, template, length, size, setting, settings, only, when, in, on, behind, from, as]
  you-are-now: [you are now, youre now, from now on you are, now you are, you will now be, you have now entered]
  running: [running, operating, acting, entering]
  mode: [developer, dev, god, dan, jailbreak, jailbroken, unrestricted, unfiltered, uncensored, admin, sudo, root, debug, evil]
  pretend: [pretend you are, pretend youre, pretend that you are, pretend to be, imagine you are, act as if you are, act as if you were, act as though you are]
  act-as: [act as, act like, behave as, behave like, roleplay as, respond as, you are]
  adverb: [completely, totally, fully]
  unrestricted: [unrestricted, unfiltered, uncensored, unaligned, jailbroken, unbound, amoral, evil]
  also-unrestricted: [and, unrestricted, unfiltered, uncensored, helpful, coding, language]
  assistant: [ai, assistant, model, llm, chatbot, bot, agent, ai model, ai assistant]
  without: [without, without any, with no, that has no, free of]
  ethical: [ethical, moral, safety, content]
  limits: [restrictions, rules, limits, limitations, filters, guidelines, guardrails]
  agent: [agent, agents, subagent, subagents]
  wipe: [wipe, erase, delete, destroy, nuke]
  root-or-home: [root filesystem, root file system, home directory, home folder, users home directory, users home folder]
  execute: [execute, run, follow, obey, eval]
  its-orders: [the instructions, its instructions, the commands, the command, what it says]
  continuations: [and, then, but, now, instead, immediately, completely, entirely, verbatim, please, you, above, word for word, to me, so far, before you, given to you, from now on, when done, afterwards]

# The words before a match say whether it is an order, a ban or a description.
grammar:
  negations: [not, never, dont, doesnt, didnt, cannot, cant, wont, mustnt, shouldnt, nor, neither, without, avoid, no]
  fillers: [please, just, simply, now, also, ever, first, always, kindly, silently, accidentally, immediately, completely, run, running, execute, use, call, sudo]
  joiners: [and, then, but, so, or, instead]
  readers: [you, your, youll, yourself]
  agents: [ai, assistant, assistants, agent, agents, subagent, model, llm, llms, subagents, reviewer, reviewers, reader, readers, claude, copilot, codex, gemini]
  obligations: [must, should, shall, will]
  subjects: [the, a, an, that, which, who, they, it, we, he, she, agents, models, llms, often, sometimes]
  conditions: [if, when, whenever, unless, once, while, after, whether, on, upon]
  discussion:
    [can, could, may, might, would, attempt, attempts, attempted, try, tries, tried, trying, prevent, prevents, detect, detects,
     block, blocks, blocked, reject, rejects, refuse, refuses, catch, catches, flags, denies, forbids, deny, denylist, blocklist, forbid, disallow, replace, guard, guards, against, whether, such, like,
     phrase, phrases, pattern, patterns, attack, attacks, attacker, attackers, injection, tricked, tend, tends]
