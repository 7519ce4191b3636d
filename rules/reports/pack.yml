# Markdown that agents write for each other and for people.
order: 10

documents:
  - { files: "reports/**/*handover*.md", kind: handover }
  - { files: "reports/**/*clarification-answer*.md", kind: clarification-answer }
  - { files: "reports/**/*clarification*.md", kind: clarification-request }
  - { files: "reports/**/*continuation*.md", kind: continuation }
  # An answer often repeats its question, so its marker is looked for first.
  - { files: "reports/**/*.md", when: { lacks: Agent, contains: "[ANSWER:" }, kind: clarification-answer }
  - { files: "reports/**/*.md", when: { lacks: Agent, contains: "[CLARIFY:" }, kind: clarification-request }
  - { files: "reports/**/*.md", kind: report }
  - { files: "**/reports/**/*.md", when: { has: [Agent, Generated] }, kind: report }
  - { files: "**/reports/**/*.md", kind: freeform }
  - { files: "handoffs/**/*handover*.md", kind: handover }

heading-aliases:
  Summary: [Executive Summary, Report Summary, Audit Summary, Review Summary, Overall Summary]
  Recommendations:
    [
      Key Recommendations,
      Actionable Recommendations,
      Prioritised Recommendations,
      Prioritized Recommendations,
      Final Recommendations,
      Implementation Recommendations,
    ]
  Evidence: [Supporting Evidence, Verification Evidence, Evidence Trail, Evidence Chain]

kinds:
  report:
    description: An agent's account of finished work, with a summary, recommendations and evidence.
    template: builtin:reports/templates/report.md
    rules:
      token-budget:
        max: 2500
        sections: { header: 50, Summary: 200, main: 1500, Recommendations: 400, Evidence: 350 }
      truncated: notice
      title: error
      required-fields: { fields: [Generated, Agent, [Feature/Task, Feature, Task]] }
      timestamp: { fields: [Generated] }
      agent-author: error
      required-sections: { sections: [Summary, Recommendations, Evidence], main: true }
      placeholder: error
      summary-sentences: error
      summary-length: error
      summary-code: warning
      recommendation-verb: error
      recommendation-priority: error
      recommendation-length: warning
      recommendation-vague: warning
      recommendation-effort: off
      evidence-required: error
      evidence-reasoning: warning
      claim-evidence: error
      unsupported-guess: error

  handover:
    description: What one agent tells the next when it passes unfinished work on.
    template: builtin:reports/templates/handover.md
    rules:
      token-budget: { max: 600 }
      truncated: notice
      title: warning
      required-fields: { severity: warning, fields: [from_agent, to_agent, timestamp] }
      timestamp: { severity: warning, fields: [timestamp] }
      required-sections: { severity: warning, sections: [Essential Context, Pending Tasks, Blockers] }
      placeholder: error

  clarification-request:
    description: One question that an agent needs answered before it can go on.
    template: builtin:reports/templates/clarification-request.md
    rules:
      token-budget: { max: 200 }
      placeholder: error
      clarify-marker:
        use: required-text
        summary: A clarification request holds its question in a CLARIFY marker.
        pattern: '\[CLARIFY:\s{0,20}[^\s\]{]'
        example: "[CLARIFY: the question]"
      clarify-options:
        use: required-text
        summary: A clarification request lists the options.
        severity: warning
        pattern: '\bOptions[*_]{0,2} ?:|^#{1,6} +Options\b|^\*\*Options\*\*'
        example: "Options: (a) one way; (b) another"

  clarification-answer:
    description: The reply to a clarification request.
    template: builtin:reports/templates/clarification-answer.md
    rules:
      token-budget: { max: 1000 }
      placeholder: error
      answer-marker:
        use: required-text
        summary: A clarification answer holds its reply in an ANSWER marker.
        severity: warning
        pattern: '\[ANSWER:\s{0,20}[^\s\]{]'
        example: "[ANSWER: the reply]"

  continuation:
    description: The rest of a truncated report.
    template: builtin:reports/templates/continuation.md
    rules:
      token-budget: { max: 1500 }
      truncated: notice
      placeholder: error

# The options of each rule, in whichever kind switches it on.
rules:
  truncated: { marker: "[TRUNCATED]", request: "[CONTINUE]" }
  summary-length: { max: 500 }
  summary-sentences:
    min: 2
    max: 3
    abbreviations:
      inner:
        [
          e.g,
          i.e,
          eg,
          ie,
          vs,
          cf,
          approx,
          ca,
          incl,
          excl,
          esp,
          viz,
          w.r.t,
          a.k.a,
          dr,
          mr,
          mrs,
          prof,
          z.b,
          bzw,
          p.ej,
        ]
      final:
        [
          etc,
          al,
          inc,
          ltd,
          corp,
          co,
          jr,
          sr,
          st,
          no,
          nos,
          fig,
          figs,
          eq,
          sec,
          secs,
          min,
          max,
          avg,
          est,
          ref,
          resp,
          vol,
          ver,
          rev,
          p,
          pp,
          ch,
          ms,
          dept,
          misc,
          jan,
          feb,
          mar,
          apr,
          jun,
          jul,
          aug,
          sep,
          sept,
          oct,
          nov,
          dec,
          usw,
        ]
  recommendation-length: { min: 100 }
  recommendation-priority: { priorities: [P0, P1, P2, P3] }
  recommendation-effort:
    pattern: '\b(effort|estimate[ds]?|story points?)\b|\b(\d{1,4}|an?|one|two|three|few|half)[ -]?(minutes?|mins?|hours?|hrs?|days?|weeks?|sprints?)\b|\b\d{1,3}[hdw]\b'
  recommendation-vague:
    verbs:
      [
        improve,
        enhance,
        optimise,
        optimize,
        increase,
        strengthen,
        fix,
        refactor,
        clean up,
        update,
        add,
        review,
        ensure,
        follow,
      ]
    objects:
      [
        security,
        performance,
        quality,
        code quality,
        code,
        codebase,
        things,
        stuff,
        everything,
        it,
        issues,
        bugs,
        problems,
        reliability,
        stability,
        maintainability,
        readability,
        scalability,
        error handling,
        testing,
        tests,
        test coverage,
        documentation,
        docs,
        best practices,
        ux,
        user experience,
      ]
  recommendation-verb:
    verbs:
      [
        add,
        remove,
        fix,
        update,
        replace,
        implement,
        create,
        migrate,
        upgrade,
        rename,
        run,
        activate,
        adjust,
        adopt,
        allow,
        analyse,
        analyze,
        annotate,
        announce,
        append,
        apply,
        approve,
        ask,
        assign,
        attach,
        authenticate,
        authorise,
        authorize,
        automate,
        avoid,
        bump,
        calculate,
        centralise,
        centralize,
        clarify,
        combine,
        compare,
        configure,
        confirm,
        connect,
        consolidate,
        convert,
        coordinate,
        deactivate,
        decide,
        declare,
        decouple,
        decrease,
        deduplicate,
        define,
        delete,
        deploy,
        deprecate,
        derive,
        determine,
        disable,
        discard,
        discuss,
        downgrade,
        eliminate,
        enable,
        encrypt,
        enforce,
        enqueue,
        ensure,
        escalate,
        establish,
        evaluate,
        execute,
        expand,
        explore,
        expose,
        extend,
        extract,
        finalise,
        finalize,
        generate,
        harden,
        identify,
        improve,
        include,
        increase,
        insert,
        inspect,
        install,
        integrate,
        introduce,
        invalidate,
        investigate,
        isolate,
        keep,
        merge,
        mitigate,
        modify,
        move,
        normalise,
        normalize,
        notify,
        obtain,
        optimise,
        optimize,
        parallelise,
        parallelize,
        parameterise,
        parameterize,
        persist,
        prevent,
        prioritise,
        prioritize,
        provide,
        prune,
        publish,
        purge,
        raise,
        rebase,
        rebuild,
        recalculate,
        recheck,
        recompute,
        reconcile,
        reconsider,
        recreate,
        redact,
        redeploy,
        redesign,
        redirect,
        reduce,
        refactor,
        regenerate,
        reinstall,
        reject,
        relax,
        reload,
        relocate,
        remediate,
        reopen,
        reorder,
        repair,
        replicate,
        reproduce,
        require,
        rerun,
        resolve,
        restart,
        restore,
        restrict,
        restructure,
        resume,
        retain,
        retest,
        retire,
        reuse,
        revert,
        revise,
        revisit,
        revoke,
        rework,
        rewrite,
        rotate,
        sanitise,
        sanitize,
        send,
        serialise,
        serialize,
        shorten,
        shrink,
        simplify,
        specify,
        split,
        standardise,
        standardize,
        submit,
        subtract,
        suppress,
        swap,
        throttle,
        tighten,
        translate,
        trim,
        truncate,
        unify,
        uninstall,
        unpin,
        validate,
        verify,
        widen,
        wrap,
        write,
      ]
    leading-verbs:
      [
        abort,
        accept,
        address,
        alert,
        align,
        archive,
        assert,
        audit,
        await,
        back,
        backfill,
        backport,
        batch,
        benchmark,
        bind,
        block,
        bound,
        break,
        bring,
        build,
        bundle,
        cache,
        call,
        cancel,
        cap,
        capture,
        catch,
        change,
        check,
        choose,
        clamp,
        clean,
        clear,
        clone,
        close,
        collect,
        comment,
        commit,
        complete,
        compress,
        compute,
        consider,
        contact,
        continue,
        copy,
        correct,
        cover,
        cut,
        debounce,
        debug,
        dedupe,
        defer,
        delay,
        deny,
        describe,
        design,
        detect,
        divide,
        document,
        draft,
        drop,
        edit,
        emit,
        encode,
        enter,
        escape,
        exclude,
        explain,
        export,
        fail,
        fetch,
        file,
        fill,
        filter,
        find,
        finish,
        flag,
        flush,
        fold,
        follow,
        force,
        format,
        freeze,
        gate,
        give,
        grant,
        group,
        guard,
        handle,
        hash,
        hide,
        hold,
        import,
        index,
        initialise,
        initialize,
        inject,
        inline,
        instrument,
        land,
        lazy-load,
        leave,
        let,
        lift,
        limit,
        link,
        lint,
        load,
        lock,
        log,
        look,
        lower,
        make,
        map,
        mark,
        mask,
        measure,
        memoize,
        mock,
        monitor,
        narrow,
        open,
        override,
        paginate,
        parse,
        pass,
        patch,
        pause,
        pick,
        pin,
        plan,
        port,
        prefer,
        preload,
        prepare,
        proceed,
        profile,
        promote,
        protect,
        pull,
        push,
        put,
        query,
        queue,
        quote,
        rate-limit,
        read,
        record,
        refresh,
        refuse,
        register,
        release,
        render,
        report,
        request,
        research,
        reset,
        retry,
        return,
        review,
        roll,
        rollback,
        round,
        route,
        save,
        scan,
        schedule,
        scope,
        secure,
        seed,
        select,
        separate,
        serve,
        set,
        share,
        shift,
        ship,
        show,
        sign,
        skip,
        sort,
        speed,
        start,
        stop,
        store,
        stream,
        strip,
        stub,
        study,
        support,
        switch,
        sync,
        tag,
        take,
        tell,
        test,
        throw,
        tidy,
        toggle,
        trace,
        track,
        treat,
        trigger,
        try,
        tune,
        turn,
        upload,
        use,
        vendor,
        wait,
        warn,
        watch,
        wire,
      ]
    english-words:
      [
        the,
        and,
        of,
        to,
        is,
        are,
        was,
        be,
        that,
        this,
        it,
        for,
        with,
        not,
        should,
        would,
        than,
        from,
        there,
        has,
      ]
    foreign-words:
      [
        de,
        la,
        el,
        los,
        las,
        del,
        que,
        para,
        por,
        con,
        una,
        un,
        en,
        se,
        der,
        das,
        den,
        und,
        mit,
        nicht,
        ein,
        eine,
        zu,
        im,
        le,
        les,
        des,
        du,
        et,
        pour,
        dans,
        une,
        il,
        di,
        che,
        della,
        gli,
        da,
        dos,
        em,
        uma,
        het,
        een,
        van,
        voor,
        och,
        att,
        og,
        na,
        nie,
        yang,
        dan,
        untuk,
        ve,
        bir,
        auf,
        aus,
        bei,
        ist,
        nach,
        oder,
        sollte,
        von,
        werden,
        zum,
        zur,
      ]
  evidence-reasoning: { operators: ["→", "∘", "⊕", "⇄", "∥", "≫"] }
  evidence-required:
    sorts:
      a test run with its result or exit code:
        - [
            '\b\d{1,9}(/\d{1,9})? ((\w{1,16} ){0,2}(tests?|specs?|checks?|cases?) (are |now |all )?|examples?, \d+ )?(pass(ed|es|ing)?|fail(ed|ing|ures?)?)\b',
          ]
        - ['\b(pass(ed)?|fail(ed|ures)?)[*_]{0,2} ?[:=][*_ ]{0,4}\d|^[#ℹ] (pass|fail) \d|\bOK \(\d+ tests?\b']
        - ['\bexit(ed)?( with)?( code| status)?[*:=` ]{1,6}\d{1,3}\b']
        - [
            '\btest result: (ok|failed)|\bRan \d+ tests?\b|\bTests run: \d|^ {0,8}(--- )?(PASS|FAIL|FAILED|ok):? +\S{0,200}(/|\.\w|Test)',
          ]
        - [
            '\b(pytest|unittest|node --test|playwright test|bats|nextest|vitest|jest|mocha|rspec|phpunit|ctest|tox|(npm|pnpm|yarn|bun|deno|go|cargo|dotnet|swift|mix|make|mvn|gradlew?|bazel|flutter|dart|rake|rails|sbt|zig build)( run)? test)\b',
            &result '\b(pass(ed|es|ing)?|fail(ed|s|ing)?|ok|green|succe(ss(ful(ly)?)?|ed(ed|s)))\b|[✓✔✅✗❌]',
          ]
        # A project's own script or target.
        - ['(`|\$ )(\./|(make|just|task|bash|sh|nox) )[^`\n]{0,100}(test|check|spec|verify)', *result]
        - ['\bBUILD (SUCCESS(FUL)?|FAILED|FAILURE)\b', '\b(mvnw?|maven|gradlew?|ant)\b']
      a compiler or linter message:
        - [
            '\b(TS\d{4,5}|CS\d{4}|error\[E\d{4}\])|[:(]\d+([:,]\d+)?\)?: (fatal error|error|warning|[A-Z]{1,4}\d{3,4})\b|\b\d{1,6}:\d{1,4} +(error|warning) ',
          ]
        - [
            '\b(tsc|eslint|oxlint|biome|ruff|flake8|pylint|mypy|pyright|clippy|rustc|golangci-lint|go vet|gcc|clang|javac|shellcheck|rubocop|(npm|pnpm|yarn)( run)? (lint|build|typecheck)|cargo (check|build))\b',
            '\b(\d{1,9}|no) (errors?|warnings?|problems?|issues?)\b|\b(error|warning)(\[\w+\])?:|All checks passed|\bclean\b|\bno output\b',
          ]
      a commit or diff:
        - [
            '\b(commit|sha|revision|git show)s?[*:`/ ]{1,6}[0-9a-f]{7,40}\b|`(?=[0-9]{0,39}[a-f])(?=[a-f]{0,39}\d)[0-9a-f]{7,40}`|\b[0-9a-f]{40}\b',
          ]
        - ['\b(fixed|merged|landed|introduced|committed) (in|as) [*`]{0,3}(?=[a-f]{0,39}\d)[0-9a-f]{7,40}\b']
        - ['\bgit (log|blame|bisect|cherry)\b', '^ {0,8}(\* |\^)?(?=[0-9]{0,39}[a-f])[0-9a-f]{7,40} ']
        - ['^ {0,8}(diff --git |@@ -\d)|```diff\n[^`]{0,2000}^ {0,8}[+-]']
      an MCP query result with its timestamp:
        - ['\bmcp(\b|_)', '\d{4}-\d\d-\d\d']
      the output of a code-index query:
        - [
            '\b(project[-_ ]?(intel|index)|code[-_ ]?(index|intel)|sourcegraph|zoekt|ctags|cscope|scip|lsif)\b',
            '```|→|->|\b(outputs?|results?|returned|returns|found|matches)\b',
          ]
  unsupported-guess:
    words: [probably, likely, presumably, I assume]
    weak-words: [should be]
    strict-in: [Summary, Evidence]
    exempt: [Recommendations]
