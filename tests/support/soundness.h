// What must hold whatever comes from outside. Each goes through the real shell and every registered place,
// and says what went wrong; empty if nothing did.
#pragma once

#include "tests/support/driver.h"

namespace tippstube {

// All is being saved, and the next visit finds the same without a complaint.
std::string fault_in_save(Driver& driver);

// A file is refused, or else the places of its sections play on.
std::string fault_after_import(const std::string& file, const App& played = app());

// The place plays on, and the address that it then shows opens without a complaint.
std::string fault_after_address(const std::string& address, const App& played = app());

std::string fault_after_paste(const std::string& text, const App& played = app());

// One of these three, by how the bytes begin.
std::string fault_after_bytes(const std::string& bytes);

}  // namespace tippstube
