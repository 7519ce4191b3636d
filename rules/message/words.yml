# On the line of a citation, these suggest that the code is outside the repository.
outside: [upstream, library, dependency, third-party, vendored, node_modules, site-packages, github.com, repo, repository, their, framework, sdk, stdlib]
