export default () => ({ measure: ({ text, extra }) => ({ length: text.length + extra }) });
