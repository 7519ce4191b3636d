<?xml version="1.0" encoding="UTF-8"?>
<testsuites tests="3" failures="1">
  <testsuite name="sessions" tests="3" failures="1">
    <testcase name="signs a user in"/>
    <testcase name="forgets an unknown token"/>
    <testcase name="rejects an expired session">
      <failure message="expected undefined, received 'ada'"/>
    </testcase>
  </testsuite>
</testsuites>
