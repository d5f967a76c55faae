// Built from frontend/ by `npm run build`. Do not edit.
import{a as o}from"./chunk-7PYYLXF5.js";import"./chunk-M7CFCW5I.js";import"./chunk-QPCB23UD.js";import"./chunk-XCJZQ4PQ.js";import"./chunk-3TPCNADB.js";export{o as picker};
