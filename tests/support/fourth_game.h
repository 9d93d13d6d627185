// A tiny game that only the tests know: it shows all that a place takes.
#pragma once

#include "web/app/app.h"
#include "web/shell/place.h"

namespace tippstube {

extern const Place coin_place;

// The product with that game in it.
struct FourGames {
  FourGames() {
    places.push_back(coin_place);  // the one line
    app.places = places;
  }
  FourGames(const FourGames&) = delete;
  FourGames& operator=(const FourGames&) = delete;

  App app = tippstube::app();
  std::vector<Place> places{app.places.begin(), app.places.end()};
};

}  // namespace tippstube
