// Built from frontend/ by `npm run build`. Do not edit.
var n=new Map;function r(t){try{return n.get(t)??localStorage.getItem(`operation-${t}`)}catch{return null}}function o(t,e){try{localStorage.setItem(`operation-${t}`,e)}catch{n.set(t,e)}}export{r as a,o as b};
