<?xml version="1.0" encoding="UTF-8"?>
<testsuites tests="1" failures="0">
<testsuite name="lanediff" tests="1" failures="0" errors="0" skipped="0" time="0.3">
<testcase classname="lanediff" name="campaign"><system-out>3 kernels, 3 runs, 2 passed</system-out></testcase>
</testsuite>
</testsuites>
