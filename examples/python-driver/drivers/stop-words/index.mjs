export default ({ settings }) => ({
  "words.stop": () => ({ words: settings.words ?? ["a", "and", "of", "the"] }),
});
