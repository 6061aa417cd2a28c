# The words on the map and the other pictures, and in their plain listings.
slots:
  picture_name: The name of what the picture is labelling.
  picture_detail: What the picture says about it.

words:
  picture.map.of: A map of
  picture.map.unnamed: The City
  picture.map.title: Map of {picture_name}
  picture.map.empty: No places yet.
  picture.map.home_ground: home ground
  picture.map.district: "{suit} district"
  picture.map.index: Other places
  picture.map.route: Route
  picture.map.latest: Latest journey
  picture.map.here: Last seen
  picture.map.route_told: "Route: {picture_detail}."
  picture.map.here_told: Last seen at {picture_name}.

  picture.ground.port: A port where a river meets the sea.
  picture.ground.river: On both banks of a river.
  picture.ground.coast: On the coast, round a bay.
  picture.ground.islands: Each district is an island.
  picture.ground.inland: Inland, far from open water.
  picture.ground.cavern: Each district is a chamber of a cavern.
  picture.ground.station: Each district is a quarter of a station's ring.
  picture.ground.wall: A wall with gates and towers guards it.
  picture.ground.canals: Its ways are canals.
  picture.ground.footways: Its ways are footpaths.
  picture.ground.railway: A railway runs through it.

  picture.kind.homes: homes
  picture.kind.markets: markets
  picture.kind.works: works
  picture.kind.docks: docks
  picture.kind.yards: yards
  picture.kind.halls: halls
  picture.kind.pleasures: pleasures
  picture.kind.gardens: gardens
  picture.kind.drowned: drowned

  picture.mark.home: Home
  picture.mark.saved: Saved
  picture.mark.lost: Lost
  picture.mark.ally: Ally
  picture.mark.enemy: Enemy
  picture.mark.toppled: Enemy toppled
  picture.mark.scar: Scar
  picture.mark.repeated: "{picture_name} {count} times"

  picture.course.empty: Nothing to chart yet.
  picture.course.key: key aspect
  picture.course.axis: Scene by scene
  picture.course.steady: "{picture_name} throughout"
  picture.course.start: starts at {picture_name}
  picture.course.change: "{picture_name} in scene {picture_detail}"

  picture.track.clear: Clear
  picture.track.struck: struck out

  picture.more: and {count} more
