// What the reference says the buffers may hold after a launch.
#pragma once

namespace lanediff::reference {

struct Expectation {};

} // namespace lanediff::reference
