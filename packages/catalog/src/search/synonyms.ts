// A general thesaurus of what software interfaces do and hold. Each line is one meaning; a word can have several.
// Add a word because it means the same, never because one search missed.

const ACTIONS = `
  create add new make insert post
  get read fetch retrieve show view see display
  list show enumerate browse
  search find lookup locate query
  update edit modify change set patch alter
  delete remove erase destroy discard clear
  write save store
  run execute start trigger launch invoke
  stop cancel abort terminate kill halt
  retry rerun restart
  copy duplicate clone fork
  move rename relocate
  merge combine join
  undo revert rollback restore
  enable activate toggle
  disable deactivate toggle
  accept approve confirm
  decline reject refuse deny
  validate verify check
  send post publish
  reply respond answer
  share invite grant
  subscribe watch follow
  login signin authenticate authorize
  select choose pick
  click press tap
  type enter fill
  navigate visit open
  calculate compute measure
  convert transform translate
  compress zip archive
  schedule book reserve
  download export
  upload import attach
  deploy release ship
  sort order rank
  compare diff
  summarize summary overview`;

const THINGS = `
  directory folder dir
  file document
  documentation docs manual guide
  page document note
  spreadsheet sheet workbook worksheet excel
  row record entry
  column field property attribute
  database db
  mail email inbox
  message chat dm
  channel conversation thread
  comment note remark
  event meeting appointment
  calendar agenda schedule
  task todo
  issue bug ticket
  label tag category
  user person people member account
  team group organization org
  customer client contact
  permission access role
  secret credential token password
  setting config configuration preference option
  status state health
  info information detail metadata
  error failure fail exception crash
  log output console
  history audit activity
  version release revision
  latest newest recent last
  pipeline workflow build ci
  job task run
  metric statistic stats analytics
  chart graph plot
  image picture photo screenshot
  video clip movie
  audio sound voice
  web internet online website site
  url link
  dialog popup modal alert
  notification alert reminder
  article publication
  location place address
  directions route
  weather forecast
  payment charge transaction
  invoice bill
  price cost
  kubernetes k8s
  javascript js`;

export const SYNONYMS: string[][] = `${ACTIONS}${THINGS}`
  .trim()
  .split("\n")
  .map((line) => line.trim().split(" "));
